import { expect, test } from 'vitest';
import { checkLengths, checkMesh, checkTilePaths } from './histories';

test.each([
  ['a mesh keeps its clearance, and equals a fresh one after any changes', checkMesh, 250],
  ['paths at any angle are as short as those of a visibility graph', checkLengths, 150],
  ["paths by tiles are as cheap as Dijkstra's, and turn as seldom", checkTilePaths, 400],
])('%s', (_, check, count) => {
  for (let seed = 1001; seed <= 1000 + count; seed++) expect(() => check(seed), `seed ${seed}`).not.toThrow();
});
