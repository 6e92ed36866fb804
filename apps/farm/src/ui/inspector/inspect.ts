import type { Devtools } from '@tickwork/devtools';
import type { SceneId } from '../../sim/content/scenes';
import type { Sim } from '../../sim/sim-types';
import { VILLAGER_COLORS } from '../icons';
import { createProof } from './proof';

/** Fills the inspector. */
export function inspect(sim: Sim, inspector: Devtools, seed: number): void {
  inspector.watch('Villagers', () => sim.world, {
    note: "You see one place at a time, and all others go on. Lock a door on someone's way, and read why they wait.",
    colors: VILLAGER_COLORS,
    ground: (scene) => sim.meshes[scene as SceneId],
    markers() {
      const { scene, player } = sim.cast;
      return [{ scene, position: player.position, heading: player.heading }];
    },
  });
  const proof = createProof(sim, seed);
  inspector.addSection('Same either way', (ui) => ui.element(proof), {
    note: 'Plays the next day three ways, on copies of your game. Equal codes mean equal days.',
  });
  inspector.watch('Clock', () => sim.clock);
  inspector.watch('Events', sim.events, { folded: true });
}
