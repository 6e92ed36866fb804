name: Release

on:
  push:
    branches: [main]

# One at a time, so that two runs never publish the same version.
concurrency: release

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  # With changesets pending, this opens a pull request that versions the packages. Without, it publishes the new versions.
  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      # Trusted publishing: npm exchanges the job's identity for a short-lived token.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          # Trusted publishing needs Node 22.14 and npm 11.5.1, or later.
          node-version: 24
          # What is published is built from nothing that another run stored.
          package-manager-cache: false
      - name: Install the project's npm
        run: npm install --global "$(node --print "require('./package.json').packageManager")"
      - run: npm ci
      # v2 accepts only version 3 of the Changesets CLI, which does not install on Node 20.
      - uses: changesets/action@v1
        with:
          version: npm run version-packages
          publish: npm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

  site:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run build
        env:
          TICKWORK_REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          TICKWORK_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/site/dist
      - id: deploy
        uses: actions/deploy-pages@v5
