import { savedRandom } from '@tickwork/demo-kit/sim';
import { expect, test } from 'vitest';
import { withPlainCrowds } from '../../../tooling/saves';
import { createSim } from '../src/sim/sim';
import sealed from './fixtures/save-game-v1.json';
import version1 from './fixtures/save-v1.json';
import { run } from './play';

test.each([version1, sealed])(
  'a save in $format loads, with every kind of building and marcher and shots in the air, and plays on',
  (saved) => {
    const sim = createSim({ seed: 7 });
    sim.restore(saved);
    const { format, version, random, ...parts } = version1;
    expect(withPlainCrowds(sim.save().parts)).toEqual(
      withPlainCrowds({
        ...parts,
        edits: { ...parts.edits, closed: ['gate 3'] },
        random: savedRandom(random),
      }),
    );
    const kinds = (things) => new Set([...things].map(({ kind }) => kind)).size;
    expect([sim.state.buildings, sim.marchers, sim.shots].map(kinds)).toEqual([5, 3, 2]);
    expect(run(sim, 40, () => sim.state.phase === 'resting')).toBe(true);
  },
);

test.each([
  ['random', (saved) => Object.assign(saved, { random: [1] })],
  ['edits', (saved) => saved.state.buildings.pop()],
  ['edits', (saved) => saved.meshes.large.closed.pop()],
  ['crowd', (saved) => saved.marchers.pop()],
  ['marchers.0', (saved) => saved.marchers.reverse()],
  ['state.phase', (saved) => Object.assign(saved.state, { phase: 'resting' })],
])('a save that is wrong at %s is refused, and changes nothing', (where, damage) => {
  const sim = createSim({ seed: 7 });
  const [before, saved] = [sim.save(), structuredClone(sealed)];
  damage(saved.parts);
  expect(() => sim.restore(saved, { ignoreChecksum: true })).toThrow(`"${where}"`);
  expect(sim.save()).toEqual(before);
});
