import {
  createPerson,
  createPoseTrail,
  palette,
  type Recordings,
  type Sketch,
  sketchMesh,
} from '@tickwork/demo-kit';
import { STEP, stepsIn, turnToward } from '@tickwork/demo-kit/sim';
import { MathUtils, type Object3D, PointLight, type Scene, type Vector3 } from 'three';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { addSilhouette, createGlow, night, sketched } from './look';

/** The drawing of the player. */
export interface Keeper {
  /** Where it is drawn. */
  readonly position: Vector3;
  /** Call it after every step. */
  record(): void;
  draw(dt: number, alpha: number): void;
}

const COAT = '#d9533f';

function hat(sketch: Sketch): void {
  sketch.drum('#4a3a55', [0.84, 0.06, 0.84], [0, 0.25, -0.05], [-0.2, 0, 0]);
  sketch.taper('#4a3a55', [0.58, 0.4, 0.58], [0, 0.46, -0.09], [-0.2, 0, 0]);
  sketch.drum(palette.gold, [0.62, 0.1, 0.62], [0, 0.32, -0.065], [-0.2, 0, 0]);
  sketch.lump('#e8e4dc', [0.3, 0.1, 0.12], [0, -0.12, 0.27]);
}

/** It runs down the arm, which is held level. */
function blunderbuss(sketch: Sketch): void {
  sketch.box(palette.wood, [0.1, 0.42, 0.14], [0, 0, 0.04]);
  sketch.drum(palette.gold, [0.11, 0.45, 0.11], [0, -0.35, 0.08]);
  sketch.cone(palette.gold, [0.28, 0.26, 0.28], [0, -0.54, 0.08]);
}

/** Draws the player: the yard's keeper, with a lantern and a blunderbuss. */
export function showKeeper(sim: Sim, scene: Scene, recordings: Recordings): Keeper {
  const material = sketched();
  const person = createPerson(
    {
      skin: '#f0c19c',
      hair: '#e8e4dc',
      shirt: COAT,
      trousers: '#3b4468',
      head: hat,
      torso(sketch) {
        sketch.taper(COAT, [0.72, 0.42, 0.56], [0, -0.02, -0.02]);
        sketch.drum(palette.sand, [0.46, 0.12, 0.42], [0, 0.58, 0]);
      },
    },
    material,
  );
  const { root } = person;
  person.hand.add(sketchMesh(material, blunderbuss));
  const silhouette = addSilhouette(root, '#c9805a');
  const lantern = createGlow(night.flame, 1.1).translateY(-0.6);
  root.getObjectByName('leftArm')?.add(
    lantern,
    Object.assign(
      sketchMesh(material, (sketch) => {
        sketch.box('#fff0b8', [0.16, 0.2, 0.16], [0, -0.6, 0]);
        sketch.cone(night.iron, [0.28, 0.12, 0.28], [0, -0.46, 0]);
      }),
      { renderOrder: 2 },
    ),
  );
  const light = new PointLight(night.flame, 0, 12, 1.2);
  scene.add(root, light);
  const arm = root.getObjectByName('rightArm') as Object3D;
  const trail = createPoseTrail(sim.state.player);
  let [heading, hurt] = [sim.state.player.heading, 0];
  sim.events.on('blow', ({ target }) => {
    if (target === 'player' && !recordings.seeking) hurt = 1;
  });

  return {
    position: root.position,
    record: () => trail.record(sim.state.player),
    draw(dt, alpha) {
      const { player } = sim.state;
      const speed = trail.stride() / STEP;
      trail.place(root, alpha);
      heading = turnToward(heading, player.heading, 22 * dt);
      const fallen = player.health === 0;
      root.rotation.set(
        fallen ? MathUtils.damp(root.rotation.x, -1.4, 6, dt) : -0.3 * hurt,
        heading,
        0,
        'YXZ',
      );
      silhouette.visible = !fallen;
      person.play(speed > 3 ? 'run' : speed > 0.2 ? 'walk' : 'idle');
      person.update(dt);
      const recoil = (player.reload / stepsIn(settings.player.reloadSeconds)) ** 3;
      arm.rotation.set(-1.45 - recoil * 0.5, 0, 0);
      hurt = Math.max(0, hurt - dt * 4);
      material.emissive.setRGB(hurt * 0.8, 0, 0);
      light.position.set(root.position.x, 3, root.position.z + 1);
      light.intensity = 9 + recoil * 8;
    },
  };
}
