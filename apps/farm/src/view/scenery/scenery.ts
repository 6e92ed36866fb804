import { Sketch, sketchMesh } from '@tickwork/demo-kit';
import { createRandom } from '@tickwork/replay/math';
import { Group } from 'three';
import { type PropKind, SCENE_IDS, scenes } from '../../sim/content/scenes';
import type { Sim } from '../../sim/sim-types';
import type { SeasonColors } from '../colors';
import type { Layer } from '../layer';
import type { Materials } from '../materials';
import { buildings } from './buildings';
import { fittings } from './fittings';
import { furniture, room } from './home';
import { drawLand } from './land';
import { drawBunting, ornaments } from './ornaments';
import { drawPaths } from './paths';
import { pine, pond, rock, tree } from './plants';
import { between, oval, type PropArt, type Site } from './site';

const ART: Record<PropKind, PropArt> = {
  ...buildings,
  ...fittings,
  ...furniture,
  ...ornaments,
  tree,
  pine,
  rock,
  pond,
};

/** All that stands still in the player's scene, in five draws, and where its light and smoke come from. */
export function createScenery(
  sim: Sim,
  season: SeasonColors,
  materials: Materials,
): Layer & Pick<Site, 'screens' | 'pools' | 'chimneys' | 'lanterns'> {
  const { scene } = sim.cast;
  const solid = new Sketch();
  const [ground, glass, flames] = [new Sketch(solid), new Sketch(solid), new Sketch(solid)];
  const site: Site = {
    solid,
    ground,
    glass,
    flames,
    season,
    random: createRandom(SCENE_IDS.indexOf(scene)),
    screens: [],
    pools: [],
    chimneys: [],
    lanterns: [],
  };
  for (const prop of scenes[scene].props) {
    const bounds = solid.measure(() => solid.within([prop.x, 0, prop.z], () => ART[prop.kind](site, prop)));
    if (prop.kind !== 'lamp') site.screens.push(bounds);
  }
  drawBunting(site, scenes[scene].props);
  if (scene === 'home') room(site);
  const paths = drawPaths(site, scene);
  drawLand(site, scene, paths);

  const puddles = sketchMesh(materials.plain, (sketch) => {
    for (const { x, z } of paths.filter((_, i) => i % 13 === 9)) {
      const size = between(site, 0.5, 0.9);
      for (const shift of [0, 0.45])
        sketch.face('#b4cde3', oval([x + shift, 0.05, z + between(site, -0.25, 0.25)], size * 1.5, size, 9));
    }
  });
  const flat = [
    puddles,
    ground.toMesh(materials.plain),
    glass.toMesh(materials.glass),
    flames.toMesh(materials.bright),
  ];
  for (const mesh of flat) mesh.castShadow = false;
  return {
    root: new Group().add(solid.toMesh(materials.scenery), ...flat),
    screens: site.screens,
    pools: site.pools,
    chimneys: site.chimneys,
    lanterns: site.lanterns,
    update() {
      puddles.visible = sim.raining && scene !== 'home';
    },
  };
}
