import { box, flatMaterial, mergeParts, palette, part } from '@tickwork/demo-kit';
import { angleBetween } from '@tickwork/demo-kit/sim';
import {
  Color,
  ConeGeometry,
  CylinderGeometry,
  DynamicDrawUsage,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  MathUtils,
  Object3D,
  type Vector3Like,
} from 'three';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/sim';

/** The crowd, as little gnomes in two draws. */
export interface Walkers {
  object: Object3D;
  /** Call it before each step. */
  remember(): void;
  draw(alpha: number): void;
}

const COATS = [palette.red, palette.blue, palette.orange, palette.purple, palette.pink, palette.white];
/** Radians of waddle in a second. */
const PACE = 13;
/** A gnome's x, y, z and heading. */
const POSE = 4;

/** Draws the sim's walkers, which are modelled 0.4 m in radius and 1.6 m high, at `scale`. */
export function createWalkers(sim: Sim, scale: Vector3Like): Walkers {
  const most = settings.mostAgents;
  const coat = new Group().add(
    part(new CylinderGeometry(0.17, 0.38, 0.7, 6, 1, true), 'white', [0, 0.47, 0]),
    part(new ConeGeometry(0.3, 0.55, 6, 1, true), 'white', [0, 1.33, -0.03]),
  );
  const body = new Group().add(
    part(new IcosahedronGeometry(0.26), palette.sand, [0, 0.94, 0.02]),
    box([0.42, 0.12, 0.36], palette.ink, [0, 0.06, 0.12]),
  );
  const coats = new InstancedMesh(mergeParts(coat).geometry, flatMaterial('white'), most);
  const { geometry, material } = mergeParts(body);
  const bodies = new InstancedMesh(geometry, material, most);
  bodies.instanceMatrix = coats.instanceMatrix.setUsage(DynamicDrawUsage);
  for (let i = 0; i < most; i++) coats.setColorAt(i, new Color(COATS[i % COATS.length]));
  coats.castShadow = true;
  coats.frustumCulled = bodies.frustumCulled = false;
  const before = new Float64Array(most * POSE);
  const pose = new Object3D();
  pose.scale.copy(scale);
  pose.rotation.order = 'YXZ';
  let remembered = 0;

  return {
    object: new Group().add(coats, bodies),
    remember() {
      const { walkers } = sim.state;
      for (remembered = 0; remembered < walkers.length; remembered++) {
        const agent = sim.crowd.get(walkers[remembered]);
        if (!agent) continue;
        pose.position.copy(agent.position).toArray(before, remembered * POSE);
        before[remembered * POSE + 3] = agent.heading;
      }
    },
    draw(alpha) {
      const { walkers, steps } = sim.state;
      const time = (steps + alpha) / 60;
      for (let i = 0; i < walkers.length; i++) {
        const agent = sim.crowd.get(walkers[i]);
        if (!agent) continue;
        // A newcomer has no earlier pose.
        const share = i < remembered ? alpha : 1;
        const { x, z } = agent.velocity;
        const sway = Math.sin(time * PACE + i) * Math.min(Math.sqrt(x * x + z * z) / 2, 1);
        const heading = before[i * POSE + 3];
        pose.position.fromArray(before, i * POSE).lerp(agent.position, share).y += Math.abs(sway) * 0.1;
        pose.rotation.set(
          0,
          MathUtils.lerp(heading, heading + angleBetween(heading, agent.heading), share),
          sway * 0.13,
        );
        coats.setMatrixAt(i, pose.matrix.compose(pose.position, pose.quaternion, pose.scale));
      }
      coats.count = bodies.count = walkers.length;
      coats.instanceMatrix.needsUpdate = true;
    },
  };
}
