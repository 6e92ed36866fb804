import type { Stage } from '@tickwork/demo-kit';
import { createRandom } from '@tickwork/replay/math';
import { Group } from 'three';
import type { Player, Sim } from '../sim/state';
import { LANDMARKS } from '../sim/terrain';
import { Atmosphere } from './atmosphere';
import { FirstPersonCamera } from './camera';
import { createGroundMaterial } from './ground-material';
import { createFishView } from './life/fish-view';
import { createFlora } from './life/flora';
import { Schools } from './life/schools';
import { createMotes } from './sea/motes';
import { createShafts } from './sea/shafts';
import { createSurface } from './sea/surface';
import { createClouds } from './sky/clouds';
import { createDaylight } from './sky/daylight';
import { createDome } from './sky/dome';
import { createTerrainView } from './terrain';
import { createThingsView } from './things/things-view';

/** The sun rises over the reef, a little to one side of where a new player looks. */
const SUNRISE_HEADING = Math.PI / 2 + 0.15;

/** All that the player sees of the world. */
export interface WorldView {
  /** Brings the camera and the scene up to date as seen from `viewpoint`, `alpha` of the way into the next step. */
  draw(dt: number, alpha: number, viewpoint: Readonly<Player>): void;
  /** Puts the camera where the player is, with no easing. */
  cut(): void;
}

/** Builds the world on a stage, whose camera, lights and sky it takes over. */
export function createWorldView(sim: Sim, { scene, camera, sun, skyLight }: Stage): WorldView {
  const { state, terrain, clock } = sim;
  scene.remove(sun, skyLight);
  scene.fog = null;

  const atmosphere = new Atmosphere();
  const { uTime, uUnder, uLamp } = atmosphere.uniforms;
  const eyes = new FirstPersonCamera(camera, state.player);
  const daylight = createDaylight(scene, atmosphere, {
    clock,
    sun: sim.sun,
    sunriseHeading: SUNRISE_HEADING,
  });
  const ground = createTerrainView(terrain, createGroundMaterial(atmosphere));
  const surface = createSurface(atmosphere);
  const flora = createFlora(terrain, atmosphere, [...state.things, LANDMARKS.start]);
  const schools = new Schools(terrain, createRandom(terrain.seed));
  const fish = createFishView(schools, atmosphere);
  const things = createThingsView(state, atmosphere);
  const clouds = createClouds(atmosphere);
  const haze = new Group().add(createShafts(atmosphere), createMotes(atmosphere));
  scene.add(createDome(atmosphere), clouds, haze);
  for (const part of [ground, surface, flora, fish, things]) scene.add(part.object);
  const cut = (): void => eyes.cut(state.player);
  sim.events.on('restored', cut);

  return {
    cut,
    draw(dt, alpha, viewpoint) {
      const eye = camera.position;
      uTime.value += dt;
      eyes.place(viewpoint, dt, alpha, uTime.value);
      uUnder.value = Number(eyes.under);
      haze.visible = eyes.under;
      clouds.visible = !eyes.under;
      daylight(clock.minutes, eye);
      ground.update(eye);
      surface.follow(eye);
      flora.update(camera);
      schools.update(dt, eye, viewpoint.heading, uLamp.value > 0.4);
      fish.update();
      things.update(eye);
    },
  };
}
