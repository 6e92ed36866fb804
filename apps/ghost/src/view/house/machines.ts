import { palette, type Sketch, sketchMesh } from '@tickwork/demo-kit';
import {
  Group,
  IcosahedronGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
} from 'three';
import { MACHINES } from '../../sim/house';
import type { Snapshot } from '../../sim/protocol';
import { colors } from './colors';
import { createHalo } from './halo';
import type { LightMap } from './light-map';

/** The glow of a machine that still runs, in the house and on the map. */
export const MACHINE_COLOR = '#6df274';

const { brass, iron, soot, linen } = colors;
const CHARRED = new MeshLambertMaterial({ color: '#77706e', vertexColors: true });
const CORE = new IcosahedronGeometry(0.3);

/** One spoke of each machine's rotor: horns, pipes and valves, a cot's mobile, bobbins. */
const SPOKES: ((sketch: Sketch) => void)[] = [
  (sketch) => sketch.cone(brass, [0.42, 0.7, 0.42], [0, 0.15, 0.42], [-2, 0, 0]),
  (sketch) => {
    sketch.drum('#c4703f', [0.14, 0.6, 0.14], [0, 0, 0.3], [Math.PI / 2, 0, 0]);
    sketch.taper('#c4703f', [0.26, 0.55, 0.26], [0, 0.2, 0.58], [Math.PI, 0, 0]);
  },
  (sketch) => {
    sketch.box(brass, [0.04, 0.04, 0.8], [0, 0.15, 0.4]);
    sketch.box(linen, [0.02, 0.3, 0.02], [0, 0, 0.78]);
    sketch.stone(palette.pink, 0.24, [0, -0.22, 0.78]);
  },
  (sketch) => {
    sketch.box(brass, [0.05, 0.05, 0.6], [0, 0, 0.3]);
    sketch.drum(palette.purple, [0.22, 0.36, 0.22], [0, 0.1, 0.6]);
    sketch.cone(linen, [0.08, 0.9, 0.08], [0, 0.25, 0.6]);
  },
];

function around(sketch: Sketch, count: number, draw: (sketch: Sketch) => void): void {
  for (let i = 0; i < count; i++)
    sketch.within([0, 0, 0], () => draw(sketch), [0, ((i + 0.5) / count) * Math.PI * 2, 0]);
}

function drawBase(sketch: Sketch): void {
  sketch.box(iron, [1.2, 0.2, 1.2], [0, 0.1, 0]);
  sketch.taper('#6d7487', [1.15, 0.55, 1.15], [0, 0.47, 0]);
  sketch.drum(MACHINE_COLOR, [0.9, 0.08, 0.9], [0, 0.76, 0]);
  around(sketch, 3, () => {
    sketch.drum(linen, [0.24, 0.06, 0.24], [0, 0.5, 0.48], [1.3, 0, 0]);
    sketch.box(palette.red, [0.03, 0.13, 0.03], [0, 0.52, 0.52], [0, 0, 0.6]);
  });
  around(sketch, 4, () => sketch.box(brass, [0.06, 0.8, 0.06], [0, 1.15, 0.4], [-0.12, 0, 0]));
}

/** Builds the machines. One jolts at each blow and falters as it weakens; wrecked, it loses its rotor and goes dark. */
export function showMachines(
  parent: Object3D,
  lights: LightMap,
): (snapshot: Snapshot, dt: number, time: number) => void {
  const machines = MACHINES.map(({ id, x, z, heading }, index) => {
    const core = new Mesh(CORE, new MeshBasicMaterial());
    const halo = createHalo(MACHINE_COLOR, 3);
    core.add(halo).position.y = 1.1;
    const rotor = sketchMesh(lights.material, (sketch) => {
      sketch.cone(iron, [0.5, 0.4, 0.5], [0, 0.1, 0]);
      around(sketch, 4, SPOKES[index % SPOKES.length]);
    });
    const base = sketchMesh(lights.material, drawBase);
    const root = Object.assign(new Group(), { name: `${id}-machine` }).add(base, core, rotor);
    root.position.set(x, 0, z);
    root.rotation.y = heading;
    parent.add(root);
    const glow = lights.add({ x, z, color: MACHINE_COLOR, radius: 4.6, strength: 1 });
    return { root, base, core, halo, rotor, glow, health: 1, jolt: 0, fallen: 0 };
  });
  return (snapshot, dt, time) => {
    for (const [index, machine] of machines.entries()) {
      const { root, base, core, halo, rotor, glow } = machine;
      const { health } = snapshot.machines[index];
      machine.jolt = health < machine.health ? 1 : MathUtils.damp(machine.jolt, 0, 8, dt);
      machine.fallen = health > 0 ? 0 : Math.min(machine.fallen + dt * 2.5, 1);
      machine.health = health;
      const { jolt, fallen } = machine;
      const pulse = 0.85 + 0.15 * Math.sin(time * (3 + (1 - health) * 8));
      root.rotation.z = Math.sin(time * 45) * jolt * 0.1 + (1 - health) * 0.1;
      rotor.rotation.set(
        fallen * 0.7,
        rotor.rotation.y + (health > 0 ? dt * (0.5 + health * 1.5) : 0),
        (1 - health) * 0.3,
      );
      rotor.position.set(fallen * 0.2, 1.6 - fallen * fallen * 0.75, fallen * 0.35);
      core.rotation.y = health > 0 ? -time : 0;
      core.scale.setScalar(health > 0 ? pulse + jolt * 0.4 : 0.7);
      core.material.color.set(health > 0 ? '#b4ffb0' : soot);
      base.material = rotor.material = health > 0 ? lights.material : CHARRED;
      halo.visible = health > 0;
      Object.assign(
        glow,
        health > 0
          ? { color: MACHINE_COLOR, strength: pulse * 0.8 + jolt }
          : { color: '#ff6a3c', strength: 0.35 },
      );
    }
  };
}
