// The manual for coding assistants, as llmstxt.org describes it.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { entriesOf, publicPackages, root } from '../../../tooling/workspace.ts';
import { type Contents, fileOf, type Group, type Page } from './contents.ts';

const SUMMARY = `# Tickwork

> Small TypeScript packages for game logic: events, state machines, pools, game time, navmeshes and crowds, NPC schedules, perception, saves and replays. Each is useful alone. Together they let a game behave the same at any frame rate, watched or not, skipped or not, reloaded or not.

The packages are ES modules, imported as \`@tickwork/<name>\`. They are not on a registry yet, so do not install them by name. In a clone of the repository, run \`npm run install-into ../my-game <names, or all>\`. A comment \`// => text\` in an example is what that line prints.
`;
const FENCE = /(^```[\s\S]*?^```$)/m;
const RELATIVE_LINK = /\]\((?![a-z]+:|#)([^)#\s]+\.md)(#[^)\s]*)?\)/g;

/** A page's Markdown, without its pictures and the comments that name its code's files, and with its links passed through `relink`. */
export function rewriteMarkdown(file: string, text: string, relink: (file: string) => string): string {
  const rewriteProse = (prose: string): string =>
    prose
      .replace(/^<!-- code: .* -->\n/gm, '')
      .replace(/!\[[^\]]*\]\([^)]*\)\n*/g, '')
      .replace(
        RELATIVE_LINK,
        (_, path, anchor = '') => `](${relink(posix.join(posix.dirname(file), path))}${anchor})`,
      );
  return text
    .replaceAll('\r\n', '\n')
    .split(FENCE)
    .map((part, i) => (i % 2 ? part : rewriteProse(part)))
    .join('');
}

function apiReports(): Page[] {
  return publicPackages().flatMap(({ dir }) =>
    entriesOf(dir).map(({ name, specifier }) => ({
      file: fileOf(join(dir, 'api', `${name}.api.md`)),
      title: specifier,
      summary: 'The signature of every export',
    })),
  );
}

/**
 * The text of `llms.txt`, of `llms-full.txt` and of each page as Markdown, by its path in the site.
 *
 * @param urls The address in the site of each Markdown file's page.
 * @param site The site's own address. Without it, links are relative.
 */
export function renderLlmsFiles(
  contents: Contents,
  urls: Map<string, string>,
  site?: string,
): Map<string, string> {
  const reports = apiReports().filter(({ file }) => existsSync(join(root, file)));
  const paths = new Map([
    ...[...urls].map(([file, url]) => [file, `${url}.md`] as const),
    ...reports.map(({ file }) => [file, `docs/api/${file.split('/')[1]}/${basename(file)}`] as const),
  ]);
  const link = (file: string, from = '.'): string => {
    const path = paths.get(file);
    if (!path) throw new Error(`A page links to ${file}, which is not a page of the site.`);
    return site ? site + path : posix.relative(from, path);
  };
  const read = (file: string, from?: string): string =>
    rewriteMarkdown(file, readFileSync(join(root, file), 'utf8'), (target) => link(target, from));
  const list = ({ title, pages }: Group): string =>
    `## ${title}\n\n${pages.map((page) => `- [${page.title}](${link(page.file)}): ${page.summary}\n`).join('')}`;

  const [start, ...rest] = contents.guides;
  const manual = [start, { title: 'Packages', pages: contents.packages }, ...rest];
  const index = [
    SUMMARY,
    `The guides and the packages' pages are also in [one file](${site ?? ''}llms-full.txt).\n`,
    ...[...manual, { title: 'API', pages: reports }, { title: 'Optional', pages: contents.demos }].map(list),
  ];
  const full = [SUMMARY, ...manual.flatMap(({ pages }) => pages.map(({ file }) => read(file)))];
  return new Map([
    ['llms.txt', index.join('\n')],
    ['llms-full.txt', full.join('\n')],
    ...[...paths].map(([file, path]) => [path, read(file, posix.dirname(path))] as const),
  ]);
}
