import type { Stage } from '@tickwork/demo-kit';
import { type Box3, Group, MathUtils, Ray } from 'three';
import type { Fence } from '../sim/content/fence-grid';
import type { Cast, Sim } from '../sim/sim-types';
import { createFollowCamera } from './camera';
import { createChickens, createCows, createDucks } from './cast/animals';
import { createPlayer } from './cast/player';
import { createVillagers } from './cast/villagers';
import { seasons } from './colors';
import { discard, type Layer } from './layer';
import { Materials } from './materials';
import { createScenery } from './scenery/scenery';
import { createHalos, createSmoke } from './sky/air';
import { createDaylight } from './sky/daylight';
import { createRain } from './sky/rain';
import { createBasket } from './things/basket';
import { createCoopThings, createForage } from './things/chores';
import { createFair } from './things/fair';
import { createFenceMarkers, createFences } from './things/fences';
import { createField } from './things/field';
import { createGates } from './things/gates';
import { createMarkers } from './things/markers';

const FACE_HEIGHT = 1.45;

/** The game's picture. */
export interface FarmView {
  /** Brings the stage up to date. `alpha` is how far the frame is into the next step, for smooth motion on fast screens. */
  draw(dt: number, alpha?: number): void;
}

/** Shows a sim on a stage. It only reads the sim. `pointedFence` gives the panel under the mouse. */
export function createFarmView(sim: Sim, stage: Stage, pointedFence: () => Fence | undefined): FarmView {
  const materials = new Materials();
  const camera = createFollowCamera(stage);
  const daylight = createDaylight(sim, stage, materials, camera.focus);
  const [smoke, halos] = [createSmoke(), createHalos(materials)];
  const lasting = [
    createPlayer(sim, materials),
    createMarkers(sim, materials),
    createFenceMarkers(sim, materials, pointedFence),
    createRain(sim, camera.focus),
    smoke,
    halos,
  ];
  stage.scene.add(...lasting.map(({ root }) => root));
  let shown: { cast: Cast; season: string; root: Group; layers: Layer[]; screens: Box3[] } | undefined;
  let time = 0;
  const sightLine = new Ray();

  function build(cast: Cast, season: string): NonNullable<typeof shown> {
    const { scene } = cast;
    const scenery = createScenery(sim, seasons[season], materials);
    materials.paintLight(scenery.pools);
    smoke.moveTo(scenery.chimneys);
    halos.moveTo(scenery.lanterns);
    const layers = [
      scenery,
      createGates(sim, materials),
      createVillagers(sim, materials),
      createCows(scene, materials),
      createDucks(scene, materials),
    ];
    if (scene === 'farm')
      layers.push(
        createField(sim, materials),
        createFences(sim, materials),
        createCoopThings(sim, materials),
        createBasket(sim, materials),
        createChickens(cast, materials),
      );
    if (scene === 'town') layers.push(createFair(sim, materials));
    if (scene === 'forest') layers.push(createForage(sim, materials));
    const root = new Group().add(...layers.map((layer) => layer.root));
    stage.scene.add(root);
    return { cast, season, root, layers: [...layers, ...lasting], screens: scenery.screens };
  }

  return {
    draw(dt, alpha = 1) {
      const { cast } = sim;
      const season = String(sim.clock.now.season);
      const isCut = shown?.cast !== cast;
      if (!shown || isCut || shown.season !== season) {
        if (shown) discard(shown.root);
        shown = build(cast, season);
      }
      time += dt;
      for (const layer of shown.layers) layer.update({ dt, time, alpha });
      const easing = isCut ? Infinity : dt;
      const { player, peephole } = materials;
      camera.follow(cast.scene, player.value, easing);
      daylight.update(easing);
      sightLine.origin.copy(player.value).setY(FACE_HEIGHT);
      sightLine.lookAt(stage.camera.position);
      // Eaves overhang, so a building to the north can hold the player in its bounds without hiding them.
      const isHidden = shown.screens.some(
        (bounds) => bounds.min.z + bounds.max.z > 2 * player.value.z && sightLine.intersectsBox(bounds),
      );
      peephole.value = MathUtils.damp(peephole.value, Number(isHidden), 10, easing);
    },
  };
}
