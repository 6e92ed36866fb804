// Sets up small scenes through the sim's own commands and saves.
import { keep } from '../src/sim/field';
import { distanceTo } from '../src/sim/geometry';
import { createArmy, createGround, walkerOf } from '../src/sim/ground';
import { girthOf, type Refusal, spineOf } from '../src/sim/planning';
import { type MarcherKind, settings } from '../src/sim/settings';
import { createSim, type MarcherView, type Sim } from '../src/sim/sim';
import type { Command, Plan, State } from '../src/sim/state';
import { wall } from './play';

/** Gives one command, and returns why it was refused if it was. */
export function order(sim: Sim, command: Command): Refusal | undefined {
  let refusal: Refusal | undefined;
  const stop = sim.events.on('refused', ({ reason }) => {
    refusal = reason;
  });
  sim.step({ commands: [command] });
  stop();
  return refusal;
}

export const build = (sim: Sim, plan: Plan): Refusal | undefined => order(sim, { type: 'build', plan });

/** Replaces some parts of a game's save. */
function replaceParts(sim: Sim, parts: object): void {
  const saved = sim.save();
  sim.restore({ ...saved, parts: { ...saved.parts, ...parts } }, { ignoreChecksum: true });
}

/** A campaign with gold to spare, these buildings, numbered from 1, and then these changes to its state. */
export function stage(plans: Plan[] = [], changes: Partial<State> = {}): Sim {
  const sim = createSim({ seed: 1 });
  const amend = (state: Partial<State>): void => replaceParts(sim, { state: { ...sim.state, ...state } });
  amend({ gold: 10_000 });
  for (const plan of plans) {
    const refusal = build(sim, plan);
    if (refusal) throw new Error(`${JSON.stringify(plan)} was refused: ${refusal}`);
  }
  amend(changes);
  return sim;
}

/** Puts these marchers on the field, as the last of a wave. */
export function field(sim: Sim, ...places: [kind: MarcherKind, x: number, z: number, speed?: number][]): Sim {
  const saved = sim.save().parts;
  const ground = createGround();
  ground.editor.restore(saved.edits);
  for (const size of ['small', 'large'] as const) ground.meshes[size].restoreState(saved.meshes[size]);
  const crowd = createArmy(ground);
  const marchers = places.map(([kind, x, z, speed = settings.marchers[kind].speed]) => {
    const { health } = settings.marchers[kind];
    const agent = crowd.add({ ...walkerOf(kind), position: { x, y: 0, z }, speed });
    agent.moveTo(keep);
    return { id: agent.id, kind, health, speed, doing: 'marching', dug: 0 };
  });
  const state = { ...saved.state, phase: 'marching', wave: 9, sent: settings.waves[8] };
  replaceParts(sim, { state, marchers, crowd: crowd.save() });
  return sim;
}

/** A wall from bank to bank at `x`, but for a gap of so many metres in the middle. */
export function dam(x: number, gap: number): Plan[] {
  const end = (gap + settings.barrier.thickness) / 2;
  return [wall(x, -20, x, -end), wall(x, 20, x, end)];
}

/** The marchers whose centres are inside a wall or a tower. */
export function builtOver({ state, marchers }: Sim): MarcherView[] {
  const solids = state.buildings.filter(({ kind }) => kind !== 'tar' && kind !== 'gate');
  return [...marchers].filter(({ agent }) =>
    solids.some((solid) => distanceTo(spineOf(solid), agent.position) < girthOf(solid)),
  );
}

/** A list that gathers the payloads of an event. */
export function heard(sim: Sim, name: Parameters<Sim['events']['on']>[0]): unknown[] {
  const payloads = [];
  sim.events.on(name, (payload) => void payloads.push(payload));
  return payloads;
}
