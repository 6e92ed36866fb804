import { type Sketch, sketchMesh } from '@tickwork/demo-kit';
import { Group, type Material, MathUtils, type Object3D } from 'three';
import { DOORS, DOORWAY, WALL } from '../../sim/house';
import type { Snapshot } from '../../sim/protocol';
import { colors } from './colors';
import { CUT_HEIGHT, type Cutaway, rowOf, SHADOW_ONLY } from './cutaway';

const LEAF = DOORWAY.width / 2;
/** How far doors open: enough to turn a face, and any print on it, to the camera. */
const SWING = { x: 2.6, z: 1.65 };

/** The doors, drawn. */
export interface DoorsView {
  /** What to hang a hand print on: the middle of the leaf that the camera sees best, facing out of it. */
  panel(door: string): Object3D | undefined;
  draw(snapshot: Snapshot, cutaway: Cutaway, dt: number): void;
}

function drawLeaf(sketch: Sketch): void {
  sketch.box('#b5763f', [LEAF - 0.01, DOORWAY.height, 0.12], [LEAF / 2, DOORWAY.height / 2, 0]);
  for (const [y, tall] of [
    [0.5, 0.6],
    [1.55, 1.1],
  ])
    sketch.box(colors.wood, [LEAF - 0.3, tall, 0.14], [LEAF / 2, y, 0]);
  sketch.box('#ffc27a', [LEAF - 0.01, 0.08, 0.2], [LEAF / 2, DOORWAY.height - 0.03, 0]);
  sketch.ball(colors.brass, [0.1, 0.1, 0.3], [LEAF - 0.09, 1, 0]);
}

/** Hangs a pair of leaves in each doorway. They swing when the sim opens them, and shake while the ghost waits. */
export function showDoors(parent: Object3D, material: Material): DoorsView {
  const shape = Object.assign(sketchMesh(material, drawLeaf), { castShadow: false });
  const blocker = sketchMesh(SHADOW_ONLY, (sketch) =>
    sketch.box('black', [LEAF + 0.02, WALL.height, 0.06], [LEAF / 2, WALL.height / 2, 0]),
  );
  const doors = DOORS.map((door) => {
    const frame = Object.assign(new Group(), { name: door.id });
    frame.position.set(door.x, 0, door.z);
    frame.rotation.y = door.along === 'x' ? 0 : Math.PI / 2;
    const leaves = [-1, 1].map((side) => {
      const [leaf, panel] = [shape.clone(), new Group()];
      const hinge = new Group().add(leaf, panel, blocker.clone());
      hinge.name = 'hinge';
      hinge.position.set(side * LEAF, 0, 0.12);
      frame.add(hinge);
      return { side, hinge, leaf, panel };
    });
    parent.add(frame);
    return { door, leaves, open: Number(door.startsOpen) };
  });
  return {
    panel: (id) => doors.find(({ door }) => door.id === id)?.leaves[0].panel,
    draw({ doors: states, ghost, tick }, { raised }, dt) {
      for (const [index, shown] of doors.entries()) {
        const { door, leaves } = shown;
        const { open } = states[index];
        shown.open = MathUtils.damp(shown.open, Number(open), open ? 7 : 16, dt);
        const rattle =
          ghost.door?.id === door.id ? Math.sin(tick * 1.1) * Math.max(Math.sin(tick * 0.26), 0) * 0.09 : 0;
        const angle = shown.open * SWING[door.along] + rattle;
        const height = MathUtils.lerp(CUT_HEIGHT + 0.35, DOORWAY.height, raised[rowOf(door)]);
        for (const { side, hinge, leaf, panel } of leaves) {
          hinge.rotation.y = side < 0 ? -angle : Math.PI + angle;
          leaf.scale.y = height / DOORWAY.height;
          panel.position.set(LEAF / 2, height * 0.62, 0);
        }
      }
    },
  };
}
