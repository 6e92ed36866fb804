import { box, mergeParts, palette, part } from '@tickwork/demo-kit';
import { ConeGeometry, CylinderGeometry, Group, type Object3D, TorusGeometry } from 'three';

/** The colours of flags and cabins. */
const FAIR_COLORS: string[] = [palette.red, palette.gold, palette.blue, palette.pink, palette.purple];

/** A striped round tent with a door and a flag, 1 m in radius. */
export function createTent(color: string): Group {
  const tent = new Group().add(
    box([0.45, 0.62, 0.1], palette.ink, [0, 0.31, 0.97]),
    box([0.03, 0.5, 0.03], palette.wood, [0, 1.85, 0]),
    box([0.3, 0.17, 0.02], palette.gold, [0.16, 2, 0]),
  );
  const slice = Math.PI / 7;
  for (let i = 0; i < 14; i++) {
    const stripe = i % 2 ? palette.white : color;
    tent.add(
      part(new CylinderGeometry(1, 1, 0.9, 1, 1, true, i * slice, slice), stripe, [0, 0.45, 0]),
      part(new ConeGeometry(1.18, 0.85, 1, 1, true, i * slice, slice), stripe, [0, 1.27, 0]),
    );
  }
  return tent;
}

/** A string of flags between two poles, along X. */
export function createBunting(width: number, height: number): Group {
  const bunting = new Group().add(
    ...[-0.5, 0.5].map((side) => box([0.16, height, 0.16], palette.white, [side * width, height / 2, 0])),
  );
  const flags = Math.round(width / 0.7);
  for (let i = 0; i < flags; i++) {
    const along = (i + 0.5) / flags - 0.5;
    const flag = new ConeGeometry(0.38, 0.65, 4).rotateX(Math.PI).scale(1, 1, 0.1);
    bunting.add(
      part(flag, FAIR_COLORS[i % FAIR_COLORS.length], [along * width, height - 1.2 + along * along * 3.4, 0]),
    );
  }
  return bunting;
}

/** A Ferris wheel, and the function that turns it. */
export function createFerrisWheel(radius: number): { object: Object3D; turn(dt: number): void } {
  const frame = new Group().add(
    part(new TorusGeometry(radius, 0.12, 4, 20), palette.white),
    part(new TorusGeometry(radius / 2, 0.1, 4, 10), palette.red),
  );
  for (let i = 0; i < 5; i++)
    frame.add(box([radius * 2, 0.12, 0.12], palette.white).rotateZ((i * Math.PI) / 5));
  const wheel = mergeParts(frame);
  const cabins = Array.from({ length: 10 }, (_, i) => {
    const color = FAIR_COLORS[i % FAIR_COLORS.length];
    const cabin = mergeParts(
      new Group().add(
        box([1, 0.55, 0.8], color, [0, -0.8, 0.5]),
        part(new ConeGeometry(0.7, 0.4, 6), color, [0, 0, 0.5]),
      ),
    );
    cabin.position.set(Math.cos((i * Math.PI) / 5) * radius, Math.sin((i * Math.PI) / 5) * radius, 0);
    return cabin;
  });
  const hub = radius + 1.4;
  wheel.add(...cabins).position.y = hub;
  const legs = [-1, 1].map((side) =>
    box([0.3, hub * 1.06, 0.3], palette.blue, [side * hub * 0.16, hub / 2, -0.4]).rotateZ(side * 0.31),
  );
  return {
    object: new Group().add(wheel, ...legs),
    turn(dt) {
      wheel.rotation.z += dt * 0.15;
      for (const cabin of cabins) cabin.rotation.z = -wheel.rotation.z;
    },
  };
}
