import { checkDeterminism } from '@tickwork/replay';
import { createFixedLoop } from '@tickwork/time-tracker';
import { expect, it } from 'vitest';
import type { Sim } from '../src/sim/state';
import type { TerrainCommand } from '../src/sim/terrain';
import { JOURNEY_STEPS, journey } from './journey';
import { start } from './play';

const snapshot = (sim: Sim): string =>
  JSON.stringify([sim.machine.current, sim.clock.minutes, sim.sunAngle, sim.state]);

function playAt(fps: number): string[] {
  const sim = start();
  const trace: string[] = [];
  const loop = createFixedLoop({
    fixedUpdate() {
      sim.step(journey(trace.length));
      trace.push(snapshot(sim));
    },
  });
  for (let frame = 0; frame < (JOURNEY_STEPS / 60) * fps; frame++) loop.advance(1 / fps);
  return trace;
}

const reference = playAt(60);

it('has a journey that eats, dives, loses oxygen and surfaces', () => {
  const steps = reference.map((step) => JSON.parse(step));
  const states = steps.map(([state]) => state).filter((state, n, all) => state !== all[n - 1]);
  expect(states).toEqual(['walk', 'float', 'swim', 'float']);
  expect(Math.min(...steps.map((step) => step[3].bars.oxygen))).toBeLessThanOrEqual(91);
  expect(steps.at(-1)[3]).toMatchObject({ meals: 1, bars: { oxygen: 100 } });
});

it.each([30, 144])('takes the same steps at %i fps', (fps) => {
  expect(playAt(fps)).toEqual(reference);
});

it('takes the same steps when it is reloaded on the way', () => {
  const verdict = checkDeterminism({
    create: start,
    input: journey,
    steps: JOURNEY_STEPS,
    reloadEvery: 71,
    compareEvery: 71,
  });
  expect(verdict).toEqual({ status: 'same' });
});

it('undoes and redoes the same after a reload, also in the middle of a stroke', () => {
  const dab: TerrainCommand = { type: 'dab', brush: 'raise', x: 0, z: 0, radius: 9, strength: 1 };
  const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }] as const;
  const commands = [
    dab,
    dab,
    { type: 'addTile', x: 1, z: 0, mode: 'mirror' },
    undo,
    undo,
    redo,
    redo,
    dab,
    undo,
  ];
  const verdict = checkDeterminism({
    create: start,
    input: (tick) => ({ terrain: commands.slice(tick, tick + 1) }),
    steps: commands.length,
  });
  expect(verdict).toEqual({ status: 'same' });
});
