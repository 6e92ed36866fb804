import { readScheduleCsv, sourceOf } from '@tickwork/npc-schedule/files';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorsOf, fixture } from './helpers';

const village = fixture('village.csv');
const clean = readScheduleCsv(village).schedules;
const withDelimiter = (delimiter) =>
  village.replace(/"[^"]*"|,/g, (match) => (match === ',' ? delimiter : match));
const errors = (input, options) => errorsOf(() => readScheduleCsv(input, options));

test('a clean sheet gives plain rows', () => {
  expect(readScheduleCsv(village)).toStrictEqual({
    schedules: {
      Mara: [
        {
          at: '07:30',
          go: 'bakery',
          do: 'knead dough',
          days: ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'],
          priority: 0,
        },
        {
          at: '13:00',
          until: '15:00',
          go: 'pond',
          do: 'feed ducks',
          days: ['wednesday', 'friday'],
          seasons: ['spring'],
          priority: 2,
        },
        { at: '21:15', go: 'cottage', do: 'sleep', priority: 0 },
      ],
      Tobin: [
        { at: '06:00', go: 'barn', do: 'milk cows', priority: 0 },
        {
          at: '10:45',
          go: 'market',
          do: 'sell cheese',
          days: ['saturday', 'sunday'],
          seasons: ['summer'],
          priority: 1,
        },
        { at: '25:30', go: 'loft', do: 'sleep', days: ['saturday'], priority: 0 },
      ],
    },
    warnings: [],
  });
});

describe('a sheet as people save it', () => {
  test.each(
    Object.entries({
      semicolons: withDelimiter(';'),
      tabs: withDelimiter('\t'),
      'spaces after commas': withDelimiter(', '),
      'a BOM': Buffer.from(`\ufeff${village}`),
      'an ArrayBuffer': new TextEncoder().encode(village).buffer,
      'UTF-16': Buffer.from(`\ufeff${village}`, 'utf16le'),
      'big-endian UTF-16 without a BOM': Buffer.from(village, 'utf16le').swap16(),
      'mixed line ends': village.replace('\n', '\r').replace('\n', '\r\n'),
      'titles, one with an open quote': `sep=;\n"Village; draft, 2\n\n${withDelimiter(';')}`,
      'empty rows': village.replaceAll('\n', '\n,,,\n  \n'),
      'a code fence': `\`\`\`csv\n${village}\`\`\``,
      synonyms: village.replace(
        /.*/,
        'Character,"Start\n(HH:MM)",To,Location,ACTIVITY,Day of week,Season,Prio ',
      ),
      'names only on first rows': village.replace(/^(Mara(?!,07)|Tobin(?!,06))/gm, ''),
      'names on rows of their own': village
        .replace(/^(Mara|Tobin)/gm, '')
        .replace(',07', 'Mara\n,07')
        .replace(',06', 'Tobin\n,06'),
      'a repeated header': village.replace('Tobin', `${village.split('\n')[0]}\nTobin`),
      'a column of notes': village.replace('priority', 'priority,Notes').replace(',2\n', ',2,cute\n'),
      'a comment': village.replace('Tobin', '# The farm, at last\nTobin'),
      'a span in one cell': village.replace('13:00,15:00', '1pm - 3pm,'),
      'invisible characters': village.replace('knead dough', ' knead\u00a0dough\u200b\0'),
    }),
  )('%s', (_, input) => expect(readScheduleCsv(input)).toEqual({ schedules: clean, warnings: [] }));

  test.each([
    [village.replace('priority', 'priority,Mood'), /"Mood" is not known/],
    [village.replace('Mara', 'MARA'), /"MARA" is read as "Mara"/],
    [`${village}Total,,,,,,,3`, /totals/],
    [`${village}Saved on Friday`, /has no rows/],
    [`${village}#Tobin,09:00,,pond`, /commented out/],
    [village.replace('priority', 'priority,').replace(',2\n', ',2,rain\n'), /no heading/],
  ])('what is ignored or assumed is a warning (%#)', (input, message) => {
    expect(readScheduleCsv(input)).toMatchObject({
      schedules: clean,
      warnings: [{ message: expect.stringMatching(message) }],
    });
  });

  test('Windows-1252 is read with a warning, and other code pages need naming', () => {
    const bytes = (name) => Buffer.from(`npc,at,go\n${name},6:00,well`, 'latin1');
    const { schedules, warnings } = readScheduleCsv(bytes('Zo\xeb O\x92Hara'));
    expect(Object.keys(schedules)).toEqual(['Zoë O’Hara']);
    expect(warnings).toMatchObject([{ line: 2 }]);
    expect(errors(bytes('\xcc\xe0\xf0\xe0'))).toEqual([expect.stringMatching(/^2:1 .*encoding/)]);
    expect(readScheduleCsv(bytes('\xcc\xe0\xf0\xe0'), { encoding: 'windows-1251' }).schedules).toHaveProperty(
      'Мара',
    );
  });

  test('rows below a commented-out one keep its NPC', () => {
    expect(Object.keys(readScheduleCsv('npc,at,go\nAnn,6:00,a\n#Bo,6:00,b\n,7:00,c').schedules)).toEqual([
      'Ann',
      'Bo',
    ]);
  });

  test('names are only names', () => {
    const { schedules } = readScheduleCsv('npc,at,go,when\n__proto__,6:00,a,__proto__\nconstructor,6:00,a');
    expect(Object.keys(schedules)).toEqual(['__proto__', 'constructor']);
    expect(Object.keys(Object.values(schedules)[0][0].when)).toEqual(['__proto__']);
  });

  test('any layout gives the rows that were written, and their lines', () => {
    const row = fc.record({
      npc: fc.constantFrom('Ann', 'Zoë', '名'),
      at: fc.constantFrom('06:00', '25:30'),
      go: fc.constantFrom('well', 'a, b; c', 'the "Inn"', 'x,"y'),
      gap: fc.nat(2),
    });
    const layout = fc.record({
      order: fc.shuffledSubarray(['npc', 'at', 'go', 'notes'], { minLength: 4 }),
      delimiter: fc.constantFrom(',', ', ', ';', '\t'),
      end: fc.constantFrom('\n', '\r\n', '\r'),
      encoding: fc.constantFrom('utf8', 'utf16le'),
    });
    fc.assert(
      fc.property(fc.array(row, { minLength: 1 }), layout, (rows, { order, delimiter, end, encoding }) => {
        let text = `Title\n${order.join(delimiter)}\n`;
        const expected = {};
        for (const { gap, ...cells } of rows) {
          text += '\n'.repeat(gap);
          expected[cells.npc] = [
            ...(expected[cells.npc] ?? []),
            [{ at: cells.at, go: cells.go }, text.split('\n').length],
          ];
          text += `${order.map((name) => `"${(cells[name] ?? 'two\nlines').replaceAll('"', '""')}"`).join(delimiter)}\n`;
        }
        const { schedules } = readScheduleCsv(Buffer.from(`\ufeff${text.replaceAll('\n', end)}`, encoding));
        const found = Object.entries(schedules).map(([npc, list]) => [
          npc,
          list.map((each) => [each, sourceOf(each).line]),
        ]);
        expect(Object.fromEntries(found)).toEqual(expected);
      }),
    );
  });
});

describe('errors', () => {
  test('all come at once, with line, column and cause', () => {
    const sheet = [
      'npc,at,by,go,days,priorty',
      ',6:00,,a',
      'Ann,600,,a,Funday',
      'Ann,,,',
      'Ann,6:00,7:00,a',
      'Ann,6:00,,a,mon,1,tue',
      'Ann,6:00,,"a',
    ];
    expect(errors(sheet.join('\n'))).toEqual(
      [
        /^1:6 .*Did you mean "priority"/,
        /^2:1 .*no NPC/,
        /^3:2 "600" is ambiguous/,
        /^3:5 "funday" is not a weekday/i,
        /^5:2 .*both/,
        /^6:7 .*beyond the last column/,
        /^7:4 .*quotes/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test.each([
    ['', /empty/],
    ['just\nsome words', /No header/],
    ['npc,go\nAnn,well', /no column "at" or "by"/],
    [`npc,at,go${',x'.repeat(10_000)}`, /header is longer/],
    ['npc,at,time,go', /both name/],
    ['npc,at,go\nAnn,,well', /^2:2 .*no time/],
    ['npc,at,go\nAnn,6:00', /^2:3 .*no place/],
    ['npc,at,go\n#REF!,6:00,well', /^2:1 .*spreadsheet/],
    ['Ann,6:00,well\nnpc,at,go\nZed,6:00,well', /^1:1 .*above the header/],
    ['npc,at,go\nZo\ufffd,6:00,well', /pass the bytes/],
    [Buffer.from('PK\x03\x04'), /workbook/],
    [new Uint8Array(10_000_001), /too large/],
  ])('the cause is named (%#)', (input, cause) =>
    expect(errors(input)).toEqual([expect.stringMatching(cause)]),
  );

  test('what is not a file is misuse', () =>
    expect(() => readScheduleCsv(new Blob([]))).toThrow(/arrayBuffer/));

  test('a damaged sheet is read or refused, and never crashes the reader', () => {
    const edit = fc.tuple(
      fc.nat(village.length),
      fc.constantFrom(...Buffer.from('",;\n\0-:#\xff', 'latin1')),
    );
    fc.assert(
      fc.property(fc.array(edit), (edits) => {
        const bytes = Buffer.from(village);
        for (const [at, byte] of edits) bytes[at] = byte;
        for (const error of errors(bytes)) expect(error).toMatch(/^[1-9]\d*:[1-9]\d* \S/);
      }),
    );
  });
});

test('a row knows its source, but has no key for it', () => {
  const [, row] = readScheduleCsv(`Title\n${village}`, { file: 'village.csv' }).schedules.Mara;
  expect(sourceOf(row, 'go')).toEqual({ file: 'village.csv', line: 4, column: 4 });
  expect(Reflect.ownKeys(row)).toEqual(['at', 'until', 'go', 'do', 'days', 'seasons', 'priority']);
  expect(sourceOf({ ...row })).toBeUndefined();
});
