import { expect, test } from 'vitest';
import { readAddresses } from '../src/addresses.ts';
import { readContents } from '../src/contents.ts';
import { renderLanding } from '../src/landing.ts';
import { renderLlmsFiles, rewriteMarkdown } from '../src/llms.ts';

const contents = readContents();
const pages = [
  ...contents.guides.flatMap((group) => group.pages),
  ...contents.packages,
  ...contents.demos,
  ...contents.others,
];
const urls = new Map(
  ['README.md', ...pages.map(({ file }) => file)].map((file) => [file, file.replace('.md', '.html')]),
);

test('the landing page links to the repository, and clones it, only when the build is told its address', () => {
  const landing = (env) => renderLanding({ ...readAddresses(env), contents, urls }, '');
  const told = landing({ TICKWORK_REPOSITORY_URL: 'https://example.com/a&b/tickwork/' });
  expect(told).toContain('<a href="https://example.com/a&#38;b/tickwork">Code</a>');
  expect(told).toContain('git clone https://example.com/a&#38;b/tickwork\ncd tickwork\n');
  expect(landing({ TICKWORK_REPOSITORY_URL: '' })).not.toMatch(/git clone|>Code</);
});

test.each(['owner/name', 'git@example.com:a/b.git', 'https://'])('%s is refused as an address', (value) => {
  expect(() => readAddresses({ TICKWORK_REPOSITORY_URL: value })).toThrow(`TICKWORK_REPOSITORY_URL must be`);
});

test("llms.txt has whole addresses when the build is told the site's", () => {
  const { site } = readAddresses({ TICKWORK_SITE_URL: 'https://example.com/tickwork' });
  expect(renderLlmsFiles(contents, urls, site).get('llms.txt')).toContain(
    '[Installing](https://example.com/tickwork/docs/installing.html.md): ',
  );
});

test("a page's Markdown has its links moved, and its code as it was", () => {
  const code = '```ts\nrooms[0](a.md);\n```\n';
  const text = `![Yard](y.jpg)\n[A](../a.md#b) [B](#c) [C](https://example.com) \`all[0](x)\`\n<!-- code: x.ts -->\n${code}`;
  expect(rewriteMarkdown('docs/page.md', text, (file) => `to/${file}`)).toBe(
    `[A](to/a.md#b) [B](#c) [C](https://example.com) \`all[0](x)\`\n${code}`,
  );
});
