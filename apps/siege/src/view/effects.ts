import { type Demo, palette, Sketch } from '@tickwork/demo-kit';
import { type DeepReadonly, distance, type GroundPoint, headingOf, stepsIn } from '@tickwork/demo-kit/sim';
import { createPool } from '@tickwork/object-pool';
import { createPoolMesh, type PoolMesh } from '@tickwork/object-pool/three';
import {
  IcosahedronGeometry,
  MathUtils,
  MeshLambertMaterial,
  type Object3D,
  type Scene,
  Vector3,
} from 'three';
import { spineOf } from '../sim/planning';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';
import type { Building, Shot } from '../sim/state';
import { painted } from './look';

/** The height of each kind of shot's arc, in metres. */
const ARCS = { archer: 0.6, bombard: 5 };

/** A kind of puff: its colours, how many fly, how large, how fast and for how long. */
interface Spray {
  colors: string[];
  count: number;
  size: number;
  speed: number;
  life: number;
}

const SPRAYS = {
  goblin: { colors: [palette.white, palette.gold], count: 2, size: 0.24, speed: 2, life: 0.5 },
  wolf: { colors: [palette.white, palette.gold], count: 4, size: 0.26, speed: 2.4, life: 0.5 },
  ogre: { colors: [palette.purple, palette.gold, palette.white], count: 18, size: 0.45, speed: 4, life: 0.8 },
  fire: { colors: [palette.orange, palette.yellow, '#ffdf9e'], count: 11, size: 0.7, speed: 4.2, life: 0.45 },
  dust: { colors: [palette.sand, palette.white], count: 4, size: 0.4, speed: 2.4, life: 0.5 },
  earth: { colors: [palette.soil, palette.wood], count: 6, size: 0.28, speed: 3.2, life: 0.7 },
  harm: { colors: [palette.red, palette.orange], count: 2, size: 0.35, speed: 3, life: 0.5 },
} satisfies Record<string, Spray>;

function showPuffs(sim: Sim, scene: Scene, recordings: Demo['recordings']): (dt: number) => void {
  const puffs = createPool({
    max: 900,
    whenFull: 'recycle-oldest',
    create: () => ({ at: new Vector3(), velocity: new Vector3(), color: '', size: 0, life: 0, age: 0 }),
  });
  const drawn = createPoolMesh(puffs, {
    geometry: new IcosahedronGeometry(),
    material: new MeshLambertMaterial({ flatShading: true, emissive: '#402810' }),
    place({ at, size, age, life }, { position, scale }) {
      position.copy(at);
      scale.setScalar(size * (1 - (age / life) ** 2));
    },
    tint: ({ color }, tint) => void tint.set(color),
  });
  scene.add(drawn.mesh);

  function spray({ x, z }: GroundPoint, { colors, count, size, speed, life }: Spray): void {
    if (recordings.seeking) return;
    for (let i = 0; i < count; i++) {
      const color = colors[i % colors.length];
      const puff = Object.assign(puffs.acquire(), {
        color,
        size: size * MathUtils.randFloat(0.6, 1),
        life,
        age: 0,
      });
      puff.at.set(x, 0.5, z);
      puff.velocity.randomDirection().multiplyScalar(speed);
      puff.velocity.y = Math.abs(puff.velocity.y) + 2;
    }
  }
  function sprayAlong(building: Building, kind: Spray): void {
    const { from, to } = spineOf(building);
    const last = Math.ceil(distance(from, to) / 1.5) || 1;
    for (let i = 0; i <= last; i++)
      spray({ x: MathUtils.lerp(from.x, to.x, i / last), z: MathUtils.lerp(from.z, to.z, i / last) }, kind);
  }
  sim.events.on('restored', () => puffs.releaseAll());
  sim.events.on('slain', (fallen) => spray(fallen, SPRAYS[fallen.kind]));
  sim.events.on('burst', (at) => spray(at, SPRAYS.fire));
  sim.events.on('entered', (at) => spray(at, SPRAYS.harm));
  sim.events.on('dugOut', (at) => spray(at, SPRAYS.earth));
  sim.events.on('built', ({ building }) => sprayAlong(building, SPRAYS.dust));
  sim.events.on('sold', ({ building }) => sprayAlong(building, SPRAYS.dust));
  sim.events.on('broken', ({ building }) => sprayAlong(building, { ...SPRAYS.earth, count: 16, size: 0.45 }));

  return (dt) => {
    puffs.forEach((puff) => {
      puff.age += dt;
      puff.velocity.y -= 9 * dt;
      puff.at.addScaledVector(puff.velocity, dt);
      if (puff.age >= puff.life) puffs.release(puff);
    });
    drawn.update();
  };
}

function showShots(sim: Sim, scene: Scene): (alpha: number) => void {
  const [arrow, bomb] = [new Sketch(), new Sketch()];
  arrow.box(palette.white, [0.1, 0.1, 1.3]);
  arrow.spike(palette.gold, [0.35, 0.4, 0.35], [0, 0, 0.75], [Math.PI / 2, 0, 0]);
  bomb.lump(palette.ink, 0.7);
  bomb.lump(palette.orange, 0.35, [0, 0.1, -0.4]);
  const geometries = { archer: arrow.toGeometry(), bombard: bomb.toGeometry() };
  let now = 0;

  function place({ kind, from, to, landsAt }: DeepReadonly<Shot>, { position, rotation }: Object3D): void {
    const share = MathUtils.clamp(1 - (landsAt - now) / stepsIn(settings[kind].flight), 0, 1);
    const [drop, arc] = [settings.tower.eyeHeight - 0.6, ARCS[kind]];
    const y = settings.tower.eyeHeight - drop * share + 4 * arc * share * (1 - share);
    position.set(MathUtils.lerp(from.x, to.x, share), y, MathUtils.lerp(from.z, to.z, share));
    const dive = Math.atan2(drop - 4 * arc * (1 - 2 * share), distance(from, to));
    rotation.set(dive, headingOf({ x: to.x - from.x, z: to.z - from.z }), 0, 'YXZ');
  }
  let drawn: PoolMesh<DeepReadonly<Shot>>[] = [];
  function follow(): void {
    for (const each of drawn) each.dispose();
    drawn = Object.entries(geometries).map(([kind, geometry]) =>
      createPoolMesh(sim.shots, { geometry, material: painted, place, filter: (shot) => shot.kind === kind }),
    );
    scene.add(...drawn.map(({ mesh }) => mesh));
  }
  follow();
  sim.events.on('restored', follow);
  return (alpha) => {
    const { tick, phase } = sim.state;
    now = phase === 'won' || phase === 'lost' ? tick : tick - 1 + alpha;
    for (const each of drawn) each.update();
  };
}

/** Returns the function that draws arrows, bombs, fire and dust. */
export function showEffects(
  sim: Sim,
  scene: Scene,
  recordings: Demo['recordings'],
): (dt: number, alpha: number) => void {
  const [drawPuffs, drawShots] = [showPuffs(sim, scene, recordings), showShots(sim, scene)];
  return (dt, alpha) => {
    drawPuffs(dt);
    drawShots(alpha);
  };
}
