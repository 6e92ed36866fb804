import { loadNavMesh, type Vec3 } from '@tickwork/navmesh-movement';
import type { Baked } from './baking/job';
import type { Tuning } from './baking/tuning';
import type { Level } from './levels/level';
import { createSim, type Sim } from './sim/sim';
import type { Thing } from './sim/state';

/** What the visitor has set up on a level. One bake may have no room for a part of it, which the next gets back. */
interface Experiment {
  agents: number;
  gather?: boolean;
  ends?: readonly [Vec3, Vec3];
}

/** The things that were placed on a level, with its gates and costs. */
export interface Layout {
  things: readonly Thing[];
  open: ReadonlyMap<string, boolean>;
  costs: ReadonlyMap<string, number>;
}

/** A baked level, with the sim that runs on it. */
export interface Bench {
  level: Level;
  sim: Sim;
  /** That of `level`. The sim has another while it plays a recording from elsewhere. */
  venue: Sim['venue'];
  tuning: Readonly<Tuning>;
  milliseconds: number;
  /** The experiment as it stands. */
  experiment(): Experiment;
  /** The layout as it stands. */
  layout(): Layout;
}

/** Starts a sim on a bake. If `previous` is of the same level, its path and crowd are kept. */
export function createBench(
  seed: number,
  level: Level,
  baked: Baked,
  tuning: Readonly<Tuning>,
  previous?: Bench,
  kept: Layout = { things: [], open: new Map(), costs: new Map() },
): Bench {
  const asked = experimentFor(level, previous);
  const mesh = loadNavMesh(baked.mesh);
  mesh.precompute();
  const size = { radius: tuning.agentRadius, height: tuning.agentHeight };
  const sim = createSim({ seed, level: level.name, mesh, size, ends: asked.ends, things: kept.things });
  for (const gate of mesh.gates)
    if (kept.open.get(gate) === false) sim.step({ command: { toggleGate: gate } });
  for (const [area, factor] of kept.costs)
    if (mesh.areas.includes(area)) sim.step({ command: { cost: { area, factor } } });
  sim.step({ command: { agents: asked.agents, gather: asked.gather } });
  const firstEnds = JSON.stringify([sim.state.start, sim.state.flag]);

  function experiment(): Experiment {
    const { start, flag, gather, agentsAsked } = sim.state;
    return {
      agents: agentsAsked,
      gather,
      ends: JSON.stringify([start, flag]) === firstEnds && asked.ends ? asked.ends : [start, flag],
    };
  }

  function layout(): Layout {
    const { mesh } = sim;
    return {
      things: sim.things.all,
      open: new Map([...kept.open, ...mesh.gates.map((gate) => [gate, mesh.isOpen(gate)] as const)]),
      costs: new Map([...kept.costs, ...mesh.areas.map((area) => [area, mesh.costOf(area)] as const)]),
    };
  }
  return { level, sim, venue: sim.venue, tuning, milliseconds: baked.milliseconds, experiment, layout };
}

function experimentFor(level: Level, previous?: Bench): Experiment {
  if (previous?.level.name !== level.name) return { agents: level.agents, ends: level.ends };
  // A file that is read again may have another size or shape, on which the old path means nothing.
  return previous.level === level ? previous.experiment() : { ...previous.experiment(), ends: level.ends };
}
