import { expect, test } from 'vitest';
import { readGuides } from '../src/contents.ts';

const README = `## Packages
| [bus](packages/bus/README.md) | Events |
## Guides
### Start
| Page | Topic |
|---|---|
| [Zoo](docs/z.md) | First |
| [Ark](docs/a.md) | Second |
### Reference
| [Map](docs/m.md) | Third |
## Licence
| [MIT](LICENSE) | Free |
`;
const FILES = ['docs/a.md', 'docs/m.md', 'docs/z.md'];

test.each(['\n', '\r\n'])("guides keep the README's groups and order, with %j", (newline) => {
  expect(readGuides(README.replaceAll('\n', newline), FILES)).toEqual([
    {
      title: 'Start',
      pages: [
        { file: 'docs/z.md', title: 'Zoo', summary: 'First' },
        { file: 'docs/a.md', title: 'Ark', summary: 'Second' },
      ],
    },
    { title: 'Reference', pages: [{ file: 'docs/m.md', title: 'Map', summary: 'Third' }] },
  ]);
});

test.each([
  [README, [...FILES, 'docs/new.md'], 'docs/new.md is in no group'],
  [README.replace('### Start', ''), FILES, 'docs/a.md is in no group'],
  [README, FILES.slice(1), 'docs/a.md is not a page'],
  [README.replace('docs/m.md', 'docs/z.md'), FILES, 'docs/z.md is listed twice'],
])('a table that differs from docs/ is refused: %#', (readme, files, problem) => {
  expect(() => readGuides(readme, files)).toThrow(problem);
});
