import { distance, headingOf } from '@tickwork/demo-kit/sim';
import { type Subject, sometimes } from '@tickwork/demo-kit/soak';
import { settings } from '../src/sim/settings';
import type { Sim } from '../src/sim/state';
import { takeSample } from '../src/sim/terrain';
import { SHAPES, WINDS } from '../src/sim/terrain/commands';
import { nearestSource } from '../src/sim/things';
import { TOOL_NAMES } from '../src/view/sculpt/tools';
import { FORWARD, start } from './play';

const BRUSHES = TOOL_NAMES.filter((name) => name !== 'mirror' && name !== 'clamp');

/** Roams, dives, skips time and sculpts the ground underfoot. In some games it also looks for what it needs. */
export const randomPlay: Subject<Sim> = {
  start,
  // A save compares the whole terrain with what the seed generates.
  saveEvery: 30,
  isOver: ({ state }) => state.phase !== 'playing',
  visible: ({ state, sunAngle }) => [state, sunAngle],
  bot(sim, random) {
    const { player, bars } = sim.state;
    const pick = (list) => list[Math.floor(random() * list.length)];
    const spread = (reach) => (random() * 2 - 1) * reach;
    const near = () => ({ x: player.x + spread(8), y: spread(10), z: player.z + spread(8) });
    const dab = () => ({
      type: 'dab',
      brush: pick(BRUSHES),
      ...near(),
      radius: 5 + random() * 10,
      strength: random(),
      shape: pick(SHAPES),
      sample: takeSample(sim.terrain, { ...near(), radius: 8 }),
      talus: random(),
      wind: pick(WINDS),
      invert: random() < 0.5,
      height: spread(10),
      from: near(),
      to: near(),
    });
    const edits = [
      () => [dab(), dab(), dab()],
      () => [dab(), { type: 'endStroke' }],
      () => [{ type: pick(['undo', 'redo', 'recolour']), colouring: pick(['natural', 'height', 'slope']) }],
      () =>
        random() < 0.1
          ? [{ type: 'addTile', x: pick([-1, 0, 1]), z: pick([-1, 0, 1]), mode: pick(['mirror', 'clamp']) }]
          : [],
    ];
    const roam = sometimes(random, 240, () => ({
      move: { x: spread(1), z: spread(1) - 0.8 },
      look: { heading: spread(10), pitch: spread(2) },
      rise: pick([-1, 0, 1]),
      speed: pick(settings.time.speeds),
      holdClock: random() < 0.1,
    }));
    const careful = random() < 0.5;
    const seek = () => {
      const need = careful && (['water', 'food'] as const).find((bar) => bars[bar] < 60);
      const thing = need && nearestSource(sim.state, need);
      if (!thing) return undefined;
      const heading = headingOf({ x: thing.x - player.x, z: thing.z - player.z });
      return {
        move: FORWARD,
        look: { heading, pitch: 0 },
        rise: distance(player, thing) < 2 ? -1 : 1,
        speed: 1,
      };
    };
    return () => ({
      ...(seek() ?? roam()),
      use: random() < 0.2,
      skipTo: random() < 0.0002 ? pick(['00:00', '15:00', { day: 1, hour: 9 }]) : undefined,
      terrain: random() < 0.002 ? pick(edits)() : undefined,
    });
  },
};
