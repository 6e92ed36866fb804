import type { Sketch } from '@tickwork/demo-kit';
import { Color, type ColorRepresentation } from 'three';
import { type Box, ROOMS } from '../../sim/house';
import { colors } from './colors';

const BOARD = { width: 0.5, length: 3 };
const TILES: Record<string, [size: number, ...colors: string[]]> = {
  foyer: [1, '#b9b4a8', '#5d5c70'],
  kitchen: [0.75, '#a9b3ad', '#62867f'],
};
const BOARDS: Record<string, string> = { nursery: '#b3916a', bedroom: '#8c7563', parlour: '#94694d' };
const RUGS: [area: Box, field: string, border: string][] = [
  [{ x: 0, z: 0, width: 32, depth: 1.7 }, '#8c2f3d', '#b98c4a'],
  [{ x: -12, z: -4.5, width: 5, depth: 2.4 }, '#35664f', '#b9a56a'],
  [{ x: 0, z: -6.5, width: 7.6, depth: 4.2 }, '#38507d', '#b98c4a'],
  [{ x: -13.5, z: 6.5, width: 4, depth: 3.6 }, '#b87d92', '#d8d0c0'],
  [{ x: 4.5, z: 7.6, width: 5.2, depth: 3.8 }, '#5b3d7d', '#c2a263'],
  [{ x: 13.6, z: 6.2, width: 4.2, depth: 3.4 }, '#3f7480', '#c9c2ae'],
];

function patch(sketch: Sketch, color: ColorRepresentation, { x, z, width, depth }: Box, y = 0): void {
  const [west, east, north, south] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
  sketch.face(color, [
    [west, y, north],
    [west, y, south],
    [east, y, south],
    [east, y, north],
  ]);
}

function drawRug(sketch: Sketch, area: Box, field: string, border: string): void {
  for (const [layer, inset] of [0, 0.24, 0.44].entries())
    patch(
      sketch,
      layer === 1 ? border : field,
      { ...area, width: area.width - inset, depth: area.depth - inset },
      0.01 + layer * 0.004,
    );
  const size = Math.min(area.depth * 0.36, 1.3);
  const count = Math.floor(area.width / (size * 2.6));
  for (let i = 0; i < count; i++) {
    const diamond = (): void => {
      patch(sketch, border, { x: 0, z: 0, width: size, depth: size }, 0.022);
      patch(sketch, field, { x: 0, z: 0, width: size * 0.75, depth: size * 0.75 }, 0.026);
    };
    sketch.within([area.x + (i - (count - 1) / 2) * size * 2.6, 0, area.z], diamond, [0, Math.PI / 4, 0]);
  }
}

/** Lays each room's boards or tiles, the rugs, and the papers that lie about. */
export function drawFloors(sketch: Sketch, random: () => number): void {
  const worn = (color: string): Color => new Color(color).multiplyScalar(0.72 + random() * 0.4);
  for (const room of ROOMS) {
    const [size, ...pair] = TILES[room.id] ?? [];
    const [length, depth] = size ? [size, size] : [BOARD.length, BOARD.width];
    const [west, north] = [room.x - room.width / 2, room.z - room.depth / 2];
    for (let row = 0; row < room.depth / depth; row++) {
      const stagger = size ? 0 : random() * length;
      for (let column = 0; column * length - stagger < room.width; column++) {
        const from = Math.max(column * length - stagger, 0);
        const to = Math.min((column + 1) * length - stagger, room.width);
        const color = size ? pair[(row + column) % 2] : (BOARDS[room.id] ?? '#86634a');
        patch(sketch, worn(color), {
          x: west + (from + to) / 2,
          z: north + (row + 0.5) * depth,
          width: to - from,
          depth,
        });
      }
    }
    for (let i = 0; i < (room.id === 'library' ? 16 : 3); i++) {
      const at = [
        west + 1 + random() * (room.width - 2),
        0.03 + i * 0.0005,
        north + 1 + random() * (room.depth - 2),
      ] as const;
      sketch.within(at, () => patch(sketch, worn(colors.linen), { x: 0, z: 0, width: 0.24, depth: 0.33 }), [
        0,
        random() * 3,
        0,
      ]);
    }
  }
  for (const rug of RUGS) drawRug(sketch, ...rug);
}
