import { disposeTree, palette } from '@tickwork/demo-kit';
import { distance } from '@tickwork/demo-kit/sim';
import type { Path } from '@tickwork/navmesh-movement';
import {
  bindAgent,
  createAgentOverlay,
  createNavMeshOverlay,
  createPathOverlay,
} from '@tickwork/navmesh-movement/three';
import { Box3, Group, MathUtils, type Raycaster, type Scene, Vector3 } from 'three';
import { TUNING } from '../baking/tuning';
import type { Level } from '../levels/level';
import type { Sim } from '../sim/sim';
import type { Command, Thing } from '../sim/state';
import { createFloors, type Floors } from './floors';
import { createGates } from './gates';
import { createFlag, createRing } from './markers';
import { createScout } from './scout';
import { createThings } from './things';
import { createWalkers } from './walkers';

/** Which parts are drawn. */
export type Layers = Record<'Level' | 'Navmesh' | 'Agent rings', boolean>;

/** All that is drawn of one bake. */
export interface BenchView {
  /** Of the level. */
  bounds: Box3;
  floors: Floors;
  /** The placed thing that shows along this ray, or within the angle `spread` of it. */
  thingAlong(ray: Raycaster, spread?: number): Readonly<Thing> | undefined;
  /** What a click along this ray asks for. */
  pick(ray: Raycaster): Command | undefined;
  /** Call it before each step. */
  remember(): void;
  /** Moves what must move during a pause too, by real seconds, and frames the selected thing. */
  animate(seconds: number, selected?: string): void;
  draw(dt: number, alpha: number): void;
  dispose(): void;
}

/** Farther than the scout walks in a step, in metres. */
const WARP = 1;
/** How far behind the scenery a thing may be and still take a press, in metres. Mud dips into uneven ground. */
const COVER_SLACK = 0.5;

/** Adds a level to the scene, with the sim's present mesh and crowd. */
export function showBench(level: Level, sim: Sim, scene: Scene, layers: Readonly<Layers>): BenchView {
  const bounds = new Box3().setFromObject(level.scenery);
  // Markers grow with the level, to be seen from where all of it is in view.
  const boldness = MathUtils.clamp(bounds.getSize(new Vector3()).length() / 80, 0.5, 3);
  const girth = sim.venue.size.radius / TUNING.agentRadius;
  const scale = new Vector3(girth, sim.venue.size.height / TUNING.agentHeight, girth);
  const ground = createNavMeshOverlay(sim.mesh, { opacity: 0.2, lift: 0.08, spacing: 1 });
  const route = createPathOverlay(sim.mesh, { width: 0.4 * boldness, lift: 0.15 * boldness });
  const rings = createAgentOverlay(sim.crowd);
  const gates = createGates(level.marks.gates, sim.mesh);
  const things = createThings(sim, boldness);
  const walkers = createWalkers(sim, scale);
  const [scout, start, flag] = [createScout(), createRing(palette.yellow), createFlag()];
  const binding = bindAgent(sim.scout, scout.object);
  const scoutWas = new Vector3();
  scout.object.scale.copy(scale).multiplyScalar(1.25);
  for (const marker of [start, flag]) marker.scale.setScalar(boldness);
  const root = new Group().add(
    level.scenery,
    gates.object,
    things.object,
    walkers.object,
    scout.object,
    start,
    flag,
  );
  scene.add(root, ground.object, route.object, rings.object);
  let framed: string | undefined;
  let shown: Path | undefined;

  return {
    bounds,
    floors: createFloors(level.scenery, bounds, sim),
    thingAlong(ray, spread = 0) {
      const picked = things.pick(ray, spread);
      // The selected thing's frame shows through all, so it can be taken there too.
      if (!picked || !layers.Level || picked.thing.name === framed) return picked?.thing;
      const cover = ray.intersectObject(level.scenery).find(({ object }) => !object.userData.seeThrough);
      return picked.distance < (cover?.distance ?? Infinity) + COVER_SLACK ? picked.thing : undefined;
    },
    pick(ray) {
      const gate = gates.pick(ray);
      const hits = ray.intersectObject(level.scenery);
      const solid = hits.filter(({ object }) => !object.userData.seeThrough);
      // With the level hidden, a click goes through roofs and walls to the first ground that is drawn.
      const hit = [...solid, ...hits].find(
        ({ point }) => layers.Level || sim.mesh.nearest(point, { within: 0.5 }),
      );
      if (gate && gate.distance < (hit?.distance ?? Infinity)) return { toggleGate: gate.gate };
      return hit && { flag: hit.point };
    },
    remember() {
      walkers.remember();
      binding.remember();
      scoutWas.copy(sim.scout.position);
    },
    animate(seconds, selected) {
      framed = selected;
      gates.draw(seconds);
      things.draw(seconds, selected);
    },
    draw(dt, alpha) {
      level.scenery.visible = layers.Level;
      ground.object.visible = layers.Navmesh;
      rings.object.visible = layers['Agent rings'];
      if (rings.object.visible) rings.update();
      ground.update();
      if (shown !== sim.path) route.show(sim.path);
      shown = sim.path;
      start.position.copy(sim.state.start);
      flag.position.copy(sim.state.flag);
      walkers.draw(alpha);
      const { position, status } = sim.scout;
      binding.update(distance(scoutWas, position) > WARP ? 1 : alpha);
      scout.animator.play(status === 'moving' ? 'run' : status === 'arrived' ? 'cheer' : 'puzzle');
      scout.animator.update(dt);
    },
    dispose() {
      for (const overlay of [ground, route, rings]) overlay.dispose();
      disposeTree(root);
    },
  };
}
