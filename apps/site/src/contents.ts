// The manual's table of contents. The README's "Guides" section is the one place that orders and groups the pages.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { normalizePath } from 'typedoc';
import {
  demos,
  filesIn,
  publicPackages,
  root,
  type Workspace,
  workspaces,
} from '../../../tooling/workspace.ts';

/** A Markdown file that is a page of the site. */
export interface Page {
  /** Its path in the repository, such as `docs/crowds.md`. */
  file: string;
  title: string;
  summary: string;
}

/** Pages under one heading, in reading order. */
export interface Group {
  title: string;
  pages: Page[];
}

/** Every page of the site that is written in Markdown. */
export interface Contents {
  guides: Group[];
  packages: Page[];
  demos: Page[];
  /** The READMEs of the other workspaces, which are reached only by links. */
  others: Page[];
}

const ROW = /^\| *\[(.+?)\]\((.+?)\) *\| *(.*?) *\|$/gm;

/**
 * The groups of the README's "Guides" section.
 *
 * @param files The pages that there are.
 * @throws Unless it lists each of them once, and nothing else.
 */
export function readGuides(readme: string, files: string[]): Group[] {
  const section = readme.split(/^## /m).find((text) => /^Guides\r?\n/.test(text)) ?? '';
  const groups = section
    .split(/^### /m)
    .slice(1)
    .map((text) => ({
      title: text.split(/\r?\n/)[0],
      pages: [...text.matchAll(ROW)].map(([, title, file, summary]) => ({ file, title, summary })),
    }));
  const listed = groups.flatMap(({ pages }) => pages.map(({ file }) => file));
  const problems = [
    ...files.filter((file) => !listed.includes(file)).map((file) => `${file} is in no group`),
    ...listed.filter((file) => !files.includes(file)).map((file) => `${file} is not a page of docs/`),
    ...listed.filter((file, i) => listed.indexOf(file) < i).map((file) => `${file} is listed twice`),
  ];
  if (problems.length > 0)
    throw new Error(`Mend the tables under "Guides" in README.md:\n${problems.join('\n')}`);
  return groups;
}

/** A file's path in the repository, with forward slashes. */
export function fileOf(path: string): string {
  return normalizePath(relative(root, path));
}

function readmeOf({ dir, manifest }: Workspace): Page {
  return {
    file: fileOf(join(dir, 'README.md')),
    title: manifest.demo?.title ?? manifest.name,
    summary: manifest.description,
  };
}

/** Finds the pages in the checkout. */
export function readContents(): Contents {
  const files = filesIn(join(root, 'docs'), /\.md$/).map(fileOf);
  return {
    guides: readGuides(readFileSync(join(root, 'README.md'), 'utf8'), files),
    packages: publicPackages().map(readmeOf),
    demos: demos().map(readmeOf),
    others: [...workspaces('packages'), ...workspaces('apps')]
      .filter(({ dir, manifest }) => manifest.private && !manifest.demo && existsSync(join(dir, 'README.md')))
      .map(readmeOf),
  };
}
