import type { Subject } from '@tickwork/demo-kit/soak';
import { loadNavMesh } from '@tickwork/navmesh-movement';
import { createSim, type Sim } from '../src/sim/sim';
import { KINDS } from '../src/sim/state';
import sealed from './fixtures/save-game-v3.json';

// The town as it was once baked, since this file also runs in engines that cannot bake.
const { level, size, mesh } = sealed.parts.venue;

/** Gives every command in the town, to a crowd that is kept small. */
export const randomPlay: Subject<Sim> = {
  start: (seed) => createSim({ seed, level, mesh: loadNavMesh(mesh), size }),
  visible: ({ path, scout }) => [path, scout.position, scout.velocity, scout.heading],
  bot(sim, random) {
    const pick = (list) => list[Math.floor(random() * list.length)];
    const commands = [
      () => ({ flag: { x: random() * 100 - 50, y: 0, z: random() * 100 - 50 } }),
      () => ({ toggleGate: pick(sim.mesh.gates) }),
      () => ({ cost: { area: pick(sim.mesh.areas), factor: 0.2 + random() * 10 } }),
      () => ({ agents: Math.floor(random() * 10) }),
      () => ({ gather: random() < 0.5 }),
    ];
    const spot = () => ({ x: random() * 60 - 30, y: 0, z: random() * 48 - 24 });
    const edit = (thing) => {
      if (!thing || (sim.things.all.length < 6 && random() < 0.5))
        return { place: pick(KINDS), position: spot() };
      if (random() < 0.2) return { remove: thing.name };
      return { change: thing.name, position: spot(), turn: random() * 360, width: 1 + random() * 11 };
    };
    return () => {
      if (random() < 0.004) return { edit: edit(pick(sim.things.all)) };
      return random() < 0.004 ? { command: pick(commands)() } : {};
    };
  },
};
