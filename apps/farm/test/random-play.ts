import { distance } from '@tickwork/demo-kit/sim';
import { type Subject, sometimes } from '@tickwork/demo-kit/soak';
import { doors, exitsOf } from '../src/sim/content/doors';
import { ITEM_IDS } from '../src/sim/content/items';
import { FORAGE, scenes } from '../src/sim/content/scenes';
import { meshOf } from '../src/sim/meshes';
import { createSim } from '../src/sim/sim';
import type { Sim } from '../src/sim/sim-types';
import { plotCentre } from '../src/sim/systems/crops';
import { sheet } from './play';

const USEFUL = ['bed', 'bin', 'trough', 'nest', 'incubator', 'counter'];

/** The places in the player's scene where there is something to do. */
function placesFor({ cast: { scene, villagers } }: Sim) {
  return [
    ...exitsOf(scene).map(({ fromAt, direction }) => ({ ...fromAt, direction })),
    ...scenes[scene].props.filter(({ kind }) => USEFUL.includes(kind)),
    ...[...villagers].map(({ agent: { position } }) => ({ x: position.x, z: position.z })),
    ...(scene === 'farm' ? [0, 1].map(plotCentre) : []),
    ...(scene === 'forest' ? FORAGE : []),
  ];
}

/** Goes from place to place and presses everything. The farm has no end, so the hour is one game. */
export const randomPlay: Subject<Sim> = {
  start: (seed) => createSim({ seed, sheet }),
  visible: ({ cast, fade, target }) => [
    [cast.player, ...cast.chickens, ...[...cast.villagers].map(({ agent }) => agent)].map(
      ({ position, heading }) => [position, heading],
    ),
    fade,
    target,
  ],
  bot(sim, random) {
    const pick = (list) => list[Math.floor(random() * list.length)];
    const rarely = (chance, value) => (random() < chance ? value() : undefined);
    const place = sometimes(random, 30, () => pick(placesFor(sim)));
    const move = sometimes(random, 8, () => {
      const { scene, player } = sim.cast;
      const goal = place();
      if (distance(player.position, goal) < 0.9) return goal.direction;
      const { points } = meshOf(scene).findPath(
        player.position,
        { x: goal.x, y: 0, z: goal.z },
        { within: 9 },
      );
      const next = points.find((point) => distance(point, player.position) > 0.4);
      return next && { x: next.x - player.position.x, z: next.z - player.position.z };
    });
    const pace = sometimes(random, 200, () => ({ run: random() < 0.8, fast: random() < 0.15 }));
    return () => ({
      move: move(),
      ...pace(),
      use: random() < 0.1,
      interact: random() < 0.03,
      pick: rarely(0.01, () => pick(sim.targets)?.id),
      stow: random() < 0.005,
      hold: rarely(0.1, () => pick(ITEM_IDS)),
      buy: rarely(0.1, () => pick(ITEM_IDS)),
      lock: rarely(0.001, () => ({ door: pick(doors).id, locked: random() < 0.15 })),
    });
  },
};
