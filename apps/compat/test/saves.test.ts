// A scene in formats/ has `write`, which plays it and saves in mid-flight, and `read`, which loads that, plays on, and says what a game
// would see. Each release's folder holds both results as that release gave them. So never change a scene's content: add another scene.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const releases = new URL('../releases/', import.meta.url);
const namesIn = (folder, ending) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(ending) ? file.slice(0, -ending.length) : []));
const scenesOf = (release) => namesIn(new URL(release, releases), '.json');

describe.each(readdirSync(releases))('a save of release %s reads as it did then', (release) => {
  test.each(scenesOf(release))('%s', async (scene) => {
    const { saved, seen } = JSON.parse(readFileSync(new URL(`${release}/${scene}.json`, releases), 'utf8'));
    const { read } = await import(`./formats/${scene}.ts`);
    // A later release may report more fields.
    expect(JSON.parse(JSON.stringify(await read(saved)))).toMatchObject(seen);
  });
});

test('every scene has a save', () => {
  const scenes = namesIn(new URL('formats', import.meta.url), '.ts');
  expect(new Set(readdirSync(releases).flatMap(scenesOf))).toEqual(new Set(scenes));
});
