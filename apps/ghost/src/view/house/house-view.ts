import { Sketch, type Stage } from '@tickwork/demo-kit';
import { createRandom } from '@tickwork/replay/math';
import { Color } from 'three';
import { FURNITURE, type Furniture } from '../../sim/house';
import type { Frame } from '../frame';
import { Cutaway } from './cutaway';
import { type DoorsView, showDoors } from './doors';
import { drawFloors } from './floors';
import { drawFurniture } from './furniture';
import { drawGrounds } from './grounds';
import { Lamps } from './lamps';
import type { LightMap } from './light-map';
import { showMachines } from './machines';
import { showWalls } from './walls';
import { showWardrobes } from './wardrobes';
import { showMoonlight } from './windows';

const NIGHT = '#080a16';
const AMBIENT = 0.55;
/** The steps from one flash of lightning to the next. */
export const LIGHTNING_EVERY = 1300;

/** Two strokes, and a fade. */
function flashAt(tick: number): number {
  const since = tick % LIGHTNING_EVERY;
  if (tick < LIGHTNING_EVERY || since > 50) return 0;
  return since < 16 ? 1 - since / 20 : (50 - since) / 40;
}

/** Builds the house by night. */
export function showHouse(stage: Stage, lights: LightMap): { doors: DoorsView; draw(frame: Frame): void } {
  const { scene, sun, skyLight, fog } = stage;
  scene.background = new Color(NIGHT);
  fog.color.set(NIGHT);
  sun.castShadow = false;
  sun.color.set('#8fa8ff');
  sun.position.set(-3, 4, 2);
  skyLight.color.set('#8494e0');
  skyLight.groundColor.set('#3a3050');

  const random = createRandom(13);
  const lamps = new Lamps(lights);
  const [ground, furnishings] = [new Sketch(), new Sketch()];
  drawFloors(ground, random);
  drawGrounds(ground, random);
  const furnish = (piece: Furniture, sketch: Sketch): void =>
    drawFurniture(piece, {
      sketch,
      random,
      candle: (at) => lamps.candle(sketch, at),
      fire: (at) => lamps.light(sketch.locate(at), piece.kind === 'fireplace' ? 3.6 : 1.5),
    });
  const horse = FURNITURE.find(({ kind }) => kind === 'rocking-horse') as Furniture;
  for (const piece of FURNITURE)
    if (piece !== horse)
      furnishings.within([piece.x, 0, piece.z], () => furnish(piece, furnishings), [0, piece.heading, 0]);
  const toy = new Sketch();
  furnish(horse, toy);
  const rocker = toy.toMesh(lights.material);
  rocker.position.set(horse.x, 0.03, horse.z);
  scene.add(
    // Drawn after what stands on it, so that no hidden floor is lit.
    Object.assign(ground.toMesh(lights.material), { castShadow: false, renderOrder: 1 }),
    furnishings.toMesh(lights.material),
    rocker,
    lamps.root,
  );

  const cutaway = new Cutaway();
  const doors = showDoors(scene, lights.material);
  const drawWalls = showWalls(scene, lights.material, lamps);
  const drawMoonlight = showMoonlight(scene, lights);
  const drawWardrobes = showWardrobes(scene, lights);
  const drawMachines = showMachines(scene, lights);
  let dawn = 0;
  return {
    doors,
    draw({ now, watched, dt, time, calm }) {
      const flash = calm || now.phase !== 'playing' ? 0 : flashAt(now.tick);
      dawn = now.phase === 'won' ? Math.min(dawn + dt / 2, 1) : 0;
      skyLight.intensity = AMBIENT + flash * 0.6 + dawn * 1.5;
      sun.intensity = 0.3 + flash * 0.8 + dawn;
      // Nobody is riding it.
      rocker.rotation.set(Math.sin(time * 2.6) * 0.16 * (1 - dawn), horse.heading, 0, 'YXZ');
      cutaway.update(
        watched.map(({ position }) => position),
        now.ghost,
        dt,
      );
      drawWalls(cutaway);
      doors.draw(now, cutaway, dt);
      lamps.draw(now, time, calm);
      drawMoonlight(flash);
      drawWardrobes(now, dt);
      drawMachines(now, dt, time);
    },
  };
}
