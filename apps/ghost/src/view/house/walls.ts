import { Sketch, sketchMesh } from '@tickwork/demo-kit';
import { Group, type Material, type Object3D, Vector3 } from 'three';
import { type Box, DOORS, DOORWAY, roomAt, WALL, WALLS } from '../../sim/house';
import { colors, WALLPAPER } from './colors';
import { CUT_HEIGHT, type Cutaway, ROWS, rowOf, SHADOW_ONLY } from './cutaway';
import type { Lamps } from './lamps';
import { drawWindow, WINDOWS } from './windows';

const STRIPE = 0.3;
const UPPER = WALL.height - CUT_HEIGHT;
/** Where things hang, on the south face of a wall. */
const PORTRAITS = [
  [-15.5, -2],
  [-13, -2],
  [-5, -2],
  [2.6, -2],
  [7, -2],
  [15.6, -2],
  [0, -11],
  [-15.8, 2],
  [-6.7, 2],
  [1.6, 2],
  [16, 2],
];
const SCONCES = [
  [-14.25, -2],
  [13.4, -2],
  [-2.7, 2],
  [-14.9, 2],
  [12.3, 2],
  [-8.6, -11],
];

/** Splits a wall that runs north to south where it meets each row. */
function byRow(wall: Box): Box[] {
  if (wall.width > wall.depth) return [wall];
  return ROWS.slice(1).flatMap((row, i) => {
    const from = Math.max(wall.z - wall.depth / 2, ROWS[i] + WALL.thickness / 2);
    const to = Math.min(wall.z + wall.depth / 2, row - WALL.thickness / 2);
    return to > from ? { ...wall, z: (from + to) / 2, depth: to - from } : [];
  });
}

/** Panels the foot of a wall and papers the rest, each side in the colours of its room. */
function drawWall(lower: Sketch, upper: Sketch, { x, z, width, depth }: Box): void {
  lower.box(colors.cut, [width, CUT_HEIGHT, depth], [x, CUT_HEIGHT / 2, z]);
  upper.box(colors.cut, [width, UPPER, depth], [x, CUT_HEIGHT + UPPER / 2, z]);
  const length = Math.max(width, depth);
  const count = Math.ceil(length / STRIPE);
  for (const heading of width > depth ? [0] : [Math.PI / 2, -Math.PI / 2]) {
    const paper = (): void => {
      for (let i = 0; i < count; i++) {
        const [from, to] = [(i / count - 0.5) * length, ((i + 1) / count - 0.5) * length];
        const out = WALL.thickness / 2 + 0.01;
        const room = roomAt(lower.locate([(from + to) / 2, 0, 0.5]));
        const strip = (sketch: Sketch, color: string, bottom: number, top: number): void =>
          sketch.face(color, [
            [from, bottom, out],
            [to, bottom, out],
            [to, top, out],
            [from, top, out],
          ]);
        strip(lower, room ? (i % 3 ? colors.wood : colors.darkWood) : colors.stone, 0, CUT_HEIGHT);
        strip(upper, room ? WALLPAPER[room.id][i % 2] : colors.stone, CUT_HEIGHT, WALL.height);
      }
      for (const y of [0.07, CUT_HEIGHT - 0.06])
        lower.box(colors.darkWood, [length, 0.1, 0.06], [0, y, WALL.thickness / 2 + 0.02]);
    };
    lower.within([x, 0, z], paper, [0, heading, 0]);
  }
}

function drawPortrait(sketch: Sketch, index: number): void {
  sketch.box(colors.brass, [0.86, 1.06, 0.06]);
  sketch.box('#23262f', [0.7, 0.9, 0.08]);
  sketch.cone([colors.velvet, colors.moss, '#3f5f9a'][index % 3], [0.6, 0.55, 0.12], [0, -0.17, 0.03]);
  sketch.ball(colors.linen, [0.28, 0.36, 0.12], [0, 0.14, 0.06]);
  for (const side of [-1, 1]) sketch.box(colors.soot, [0.06, 0.08, 0.03], [side * 0.06, 0.16, 0.115]);
}

/** Builds the walls and what hangs on them. Returns the function that raises and lowers them. */
export function showWalls(parent: Object3D, material: Material, lamps: Lamps): (cutaway: Cutaway) => void {
  const lower = new Sketch();
  const uppers = ROWS.map(() => new Sketch(lower));
  const rows = ROWS.map(() => new Group());
  for (const wall of WALLS.flatMap(byRow)) drawWall(lower, uppers[rowOf(wall)], wall);
  for (const { x, z, width, depth, along } of DOORS) {
    const lintel = WALL.height - DOORWAY.height;
    // A door that is seen edge on needs a broad step to be found by.
    lower.box('#c9ab7c', [along === 'z' ? 1.2 : width, 0.04, depth], [x, 0.02, z]);
    // From above, a lintel that runs away from the camera would hide its door.
    if (along === 'x')
      uppers[rowOf({ x, z })].box(
        colors.darkWood,
        [width + 0.3, lintel, depth + 0.08],
        [x, DOORWAY.height + lintel / 2 + 0.01, z],
      );
  }
  for (const pane of WINDOWS) {
    const upper = uppers[rowOf(pane)];
    upper.within([pane.x, 0, pane.z], () => rows[rowOf(pane)].add(drawWindow(upper, pane)), [
      0,
      pane.heading,
      0,
    ]);
  }
  for (const [index, [x, z]] of PORTRAITS.entries()) {
    const upper = uppers[rowOf({ x, z })];
    upper.within([x, 2.05, z + 0.2], () => drawPortrait(upper, index), [0, 0, Math.sin(index * 4) * 0.12]);
  }
  for (const [x, z] of SCONCES) {
    const row = rowOf({ x, z });
    uppers[row].cone(colors.brass, [0.26, 0.3, 0.26], [x, 1.6, z + 0.3], [Math.PI, 0, 0]);
    uppers[row].drum(colors.linen, [0.08, 0.22, 0.08], [x, 1.85, z + 0.32]);
    rows[row].add(lamps.light(new Vector3(x, 1.96, z + 0.32), 1));
  }
  const unshadowing = (sketch: Sketch): Object3D =>
    Object.assign(sketch.toMesh(material), { castShadow: false });
  for (const [row, group] of rows.entries()) group.add(unshadowing(uppers[row]));
  const blockers = sketchMesh(SHADOW_ONLY, (sketch) => {
    for (const { x, z, width, depth } of WALLS)
      sketch.box('black', [width - 0.04, WALL.height, depth - 0.04], [x, WALL.height / 2, z]);
  });
  parent.add(unshadowing(lower), blockers, ...rows);
  return ({ raised }) => {
    for (const [row, group] of rows.entries()) {
      group.visible = raised[row] > 0.03;
      group.scale.y = raised[row];
      group.position.y = CUT_HEIGHT * (1 - raised[row]);
    }
  };
}
