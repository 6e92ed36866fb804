import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { run } from '../src/cli/run';
import { fixture, fixturePath } from './files/helpers';

const [content, sheet] = ['village.jsonc', 'village.csv'].map(fixturePath);
const scratch = mkdtempSync(join(tmpdir(), 'npc-schedule-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}
const json = (...args) => JSON.parse(run([...args, '--json']).output);

describe('check', () => {
  test('clean files end with 0', () => {
    expect(run(['check', sheet, content])).toEqual({
      output: 'No problems in 7 rows of 2 NPCs.',
      errors: '',
      code: 0,
    });
  });

  test('problems end with 1, and point at their file and line', () => {
    const extra = write('extra.csv', 'npc,at,until,go\nMara,6:00,9:00,barn\nTobbin,6:00,,barn');
    expect(run(['check', content, sheet, extra])).toMatchObject({
      code: 1,
      output: expect.stringContaining(`${extra}:3:1: unknown-name:`),
    });
    expect(json('check', content, sheet, extra).problems).toMatchObject([
      { kind: 'double-booked', file: extra, line: 2, column: 4, npc: 'Mara' },
      { kind: 'unknown-name', file: extra, line: 3 },
    ]);
  });

  test("a content file's unknown name is told once, beside the lint's findings", () => {
    const typo = write(
      'typo.JSON',
      fixture('village.jsonc').replace('"home": "cottage"', '"home": "cotage"'),
    );
    const twice = write('twice.csv', 'npc,at,go\nTobin,6:00,barn\nTobin,6:00,pond');
    expect(json('check', typo, twice).problems.map(({ kind }) => kind)).toEqual([
      'unknown-name',
      'never-applies',
    ]);
  });

  test('a sheet alone is checked for what it can show, and warnings do not fail', () => {
    expect(run(['check', sheet]).output).toMatch(/No problems.*Add a content file/);
    const doubled = write('doubled.csv', 'npc,at,go,when\nAnn,6:00,a,rain\nAnn,6:00,b');
    expect(json('check', doubled).problems).toMatchObject([{ kind: 'never-applies', line: 2 }]);
    expect(run(['check', write('mood.csv', 'npc,at,go,mood\nAnn,6:00,a')])).toMatchObject({
      code: 0,
      output: expect.stringMatching(/warning/),
    });
  });

  test('a bad cell is a problem, and an option may settle it', () => {
    const bare = write('bare.csv', 'npc,at,go\nAnn,600,a');
    expect([run(['check', bare]).code, run(['check', bare, '--time-format', 'minutes']).code]).toEqual([
      1, 0,
    ]);
  });
});

describe('day', () => {
  test('prints the timeline with its walks', () => {
    expect(
      run(['day', content, sheet, 'mara', '--weekday', 'wed'])
        .output.replaceAll(sheet, 'village.csv')
        .split('\n'),
    ).toEqual([
      'Mara on wednesday, spring 3',
      '00:00-07:30  cottage  sleep                       village.csv:4',
      '07:30-13:00  bakery   knead dough  arrives 07:38  village.csv:2',
      '13:00-15:00  pond     feed ducks   arrives 13:09  village.csv:3',
      '15:00-21:15  bakery   knead dough  arrives 15:09  village.csv:2',
      '21:15-24:00  cottage  sleep        arrives 21:23  village.csv:4',
    ]);
  });

  test('takes a date and facts, and a sheet alone', () => {
    const { day, timeline } = json(
      'day',
      content,
      sheet,
      'Tobin',
      '--season',
      'fall',
      '--date',
      '2',
      '--fact',
      'rain',
    );
    expect(day).toEqual({ year: 1, season: 'autumn', date: 2, weekday: 'tuesday' });
    expect(timeline.map(({ place }) => place)).toEqual(['barn', 'loft', 'barn']);
    expect(json('day', sheet, 'Tobin').timeline.map(({ place }) => place)).toEqual(['(home)', 'barn']);
  });
});

test.each([
  [[], /Usage/],
  [['chekc'], /Did you mean "check"/],
  [['check'], /Name the files/],
  [['check', sheet, '--jsno'], /Did you mean "json"/],
  [['check', sheet, '--date', '1'], /belongs to "day"/],
  [['check', sheet, '--encoding', 'runes'], /runes/],
  [['check', sheet, '--max-size', '10'], /too large/],
  [['check', 'missing.csv'], /no such file/],
  [['check', scratch], /folder/],
  [['check', 'a.json', 'b.json'], /one content file/],
  [['check', write('broken.json', '{')], /not JSON/],
  [['day', sheet], /then the NPC/],
  [['day', sheet, 'Marra'], /Did you mean "Mara"/],
  [['day', sheet, 'Mara', '--date', '29'], /No day/],
  [['day', content, 'Mara', '--fact', 'rain=3'], /must be a boolean/],
])('bad usage or an unreadable file ends with 2 (%#)', (args, cause) => {
  expect(run(args)).toEqual({ output: '', errors: expect.stringMatching(cause), code: 2 });
});

test.each([[['--help']], [['check', '-h']], [['day', '--help']]])('%j shows help', (args) => {
  expect(run(args)).toMatchObject({ output: expect.stringMatching(/^Usage/), code: 0 });
});

test('the process prints the result and exits with its code', () => {
  const args = [
    '--conditions=@tickwork/source',
    '--import=tsx',
    'src/cli/main.ts',
    'check',
    'missing.csv',
    '--json',
  ];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, JSON.parse(stdout).problems[0].kind]).toEqual([2, 'unreadable']);
});
