import { expect, test } from 'vitest';
import { checkLengths, checkMesh, checkTilePaths } from './histories';

test.each([
  ['a mesh keeps its clearance, and equals a fresh one after any changes', checkMesh, 30],
  ['paths at any angle are as short as those of a visibility graph', checkLengths, 15],
  ["paths by tiles are as cheap as Dijkstra's, and turn as seldom", checkTilePaths, 60],
])('%s', (_, check, count) => {
  for (let seed = 1; seed <= count; seed++) expect(() => check(seed), `seed ${seed}`).not.toThrow();
});
