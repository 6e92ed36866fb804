import { palette, type Recordings } from '@tickwork/demo-kit';
import { type GroundPoint, STEP } from '@tickwork/demo-kit/sim';
import { createPool } from '@tickwork/object-pool';
import { createPoolMesh } from '@tickwork/object-pool/three';
import { IcosahedronGeometry, MeshBasicMaterial, type Scene, TetrahedronGeometry, Vector3 } from 'three';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import { night } from './look';

const CHIP_SECONDS = 0.6;

/** Draws the shots and the chips that fly from hits, and returns the function that moves them. */
export function showEffects(
  sim: Sim,
  scene: Scene,
  recordings: Recordings,
): (dt: number, alpha: number) => void {
  const chips = createPool({
    create: () => ({ at: new Vector3(), velocity: new Vector3(), life: 0, color: '' }),
    max: 200,
    whenFull: 'recycle-oldest',
  });
  function burst({ x, z }: GroundPoint, y: number, color: string, count: number, speed: number): void {
    if (recordings.seeking) return;
    for (let i = 0; i < count; i++) {
      const chip = Object.assign(chips.acquire(), {
        color,
        life: CHIP_SECONDS * (0.6 + Math.random() * 0.4),
      });
      chip.at.set(x, y, z);
      chip.velocity.randomDirection().multiplyScalar(speed);
      chip.velocity.y = 3 + Math.random() * 5;
    }
  }
  const { height, speed } = settings.shot;
  sim.events.on('hit', (at) => burst(at, height, at.id === undefined ? night.flame : night.bone, 9, 3.5));
  sim.events.on('rose', (at) => burst(at, 0.2, '#7a6152', 24, 3));
  sim.events.on('decoyGone', (at) => burst(at, settings.headHeight, palette.orange, 24, 4));
  sim.events.on('blow', (blow) => {
    if (blow.kind === 'special') burst(blow, 0.1, '#8d9ac4', 28, 6);
    if (blow.target === 'player') burst(sim.state.player, height, palette.red, 8, 3);
  });

  let behind = 0;
  const drawn = [
    createPoolMesh(chips, {
      geometry: new TetrahedronGeometry(0.12),
      material: new MeshBasicMaterial(),
      place({ at, life }, transform) {
        transform.position.copy(at);
        transform.rotation.set(life * 14, life * 9, 0);
        transform.scale.setScalar(life / CHIP_SECONDS);
      },
      tint: (chip, color) => color.set(chip.color),
    }),
    createPoolMesh(
      // A restore replaces the pool, so it is looked up on each use.
      {
        get active() {
          return sim.shots.active;
        },
        free: settings.poolSizes.shot,
        forEach: (visit: Parameters<Sim['shots']['forEach']>[0]) => sim.shots.forEach(visit),
      },
      {
        geometry: new IcosahedronGeometry(0.12, 1).scale(1, 1, 4.5),
        material: new MeshBasicMaterial({ color: '#ffe9a3' }),
        place({ x, z, heading }, transform) {
          transform.position.set(x - Math.sin(heading) * behind, height, z - Math.cos(heading) * behind);
          transform.rotation.y = heading;
        },
      },
    ),
  ];
  scene.add(...drawn.map(({ mesh }) => mesh));

  return (dt, alpha) => {
    behind = (1 - alpha) * speed * STEP;
    chips.forEach((chip) => {
      chip.velocity.y -= settings.gravity * dt;
      chip.at.addScaledVector(chip.velocity, dt);
      chip.at.y = Math.max(chip.at.y, 0.08);
      chip.life -= dt;
      if (chip.life <= 0) chips.release(chip);
    });
    for (const each of drawn) each.update();
  };
}
