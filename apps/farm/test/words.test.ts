import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../../../tooling/damage';
import { VILLAGER_IDS, villagers } from '../src/sim/content/villagers';
import { nameDamage } from '../src/sim/damage';

import version1 from './fixtures/farm-v1.json';
import { newGame } from './play';

const JARGON = /\brows?\b|offstage|in force|priority|\bheld\b|undefined|true|false|restore|tick|npc|["@]/i;

function damageIn(saved) {
  try {
    newGame({ saved });
    return 'none';
  } catch (error) {
    return nameDamage(error) ?? 'unnamed';
  }
}

test.each([
  [{ clock: { ...version1.clock, ticks: 0 } }, 'its time of day does not match where the villagers are'],
  [{ clock: { ...version1.clock, version: 9 } }, 'its record of the date and time cannot be read'],
  [{ state: { ...version1.state, money: 'lots' } }, 'its record of your coins cannot be read'],
])('a damaged save is named for its damage', (change, damage) => {
  expect(damageIn({ ...version1, ...change })).toBe(damage);
});

test('any damage is named in plain words', () => {
  const property = fc.property(damaged(version1), (saved) => {
    expect(damageIn({ ...saved, format: version1.format, version: 1 })).not.toMatch(JARGON);
  });
  fc.assert(property, { numRuns: 150 });
});

test.each(VILLAGER_IDS)('%s has lines of their own for each kind of birthday gift', (id) => {
  const { birthday, likes, dislikes, lines } = villagers[id];
  const { clock, state, relationships } = newGame();
  clock.setTime({ ...birthday, year: 1, hour: 12, minute: 0 });
  const pages = [likes[0], 'carrotSeeds', dislikes[0]].map((gift) => {
    Object.assign(state.friends[id], { met: true, giftedToday: false });
    state.bag[gift] = 1;
    return relationships.approach(id, gift);
  });
  expect(pages).toEqual([lines.birthday.liked, lines.birthday.neutral, lines.birthday.disliked]);
  const all = [...pages.flat(), ...lines.liked, ...lines.neutral, ...lines.disliked];
  expect([new Set(all).size, state.friends[id].points]).toEqual([all.length, 640]);
});
