name: CI

on:
  pull_request:
  # Pushes to main are checked by the release workflow, which calls this one.
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's Chromium is a snap. The oldest Node that is supported.
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Trust the checkout, which another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Install the project's npm
        run: npm install --global "$(node --print "require('./package.json').packageManager")"
      - run: bash .ci/run
      - name: Keep the screenshots of failed browser tests
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
