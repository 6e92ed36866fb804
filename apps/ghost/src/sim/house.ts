// The house as plain data, in metres. North is -Z, and a heading of 0 looks along +Z.
import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { cos, sin } from '@tickwork/replay/math';

/** A rectangle on the floor, by its centre, its `width` along X and its `depth` along Z. */
export interface Box extends GroundPoint {
  width: number;
  depth: number;
}

/** A room, measured to the middle of its walls. */
export interface Room extends Box {
  id: string;
  name: string;
}

/** A door. Its box is the gap in the wall, which the closed leaf fills. */
export interface Door extends Box {
  id: string;
  /** The axis that its wall runs along. */
  along: 'x' | 'z';
  startsOpen: boolean;
}

/** Something solid. Its box is in the world's axes, whichever way its front faces. */
export interface Solid extends Box {
  height: number;
  /** The way its front faces: a multiple of a quarter turn. */
  heading: number;
}

const HEIGHTS = {
  bookcase: 2.3,
  clock: 2.2,
  fireplace: 1.4,
  piano: 1.2,
  stove: 1,
  counter: 0.95,
  dresser: 1,
  armchair: 1,
  sofa: 0.9,
  cot: 0.9,
  'rocking-horse': 0.9,
  table: 0.8,
  desk: 0.8,
  bed: 0.7,
  trunk: 0.6,
} as const;

/** What a piece of furniture is. */
export type FurnitureKind = keyof typeof HEIGHTS;

/** A piece of furniture. One above the ghost's eyes blocks its sight. */
export interface Furniture extends Solid {
  kind: FurnitureKind;
}

/** Somewhere for one player to hide. */
export interface HidingPlace extends Solid {
  id: string;
  kind: 'wardrobe';
  /** Where a player gets in and out. */
  front: GroundPoint;
}

/** A machine to wreck. */
export interface Machine extends Solid {
  id: string;
  name: string;
}

/** The size of every wall. */
export const WALL = { thickness: 0.3, height: 2.8 } as const;
/** The size of every doorway. */
export const DOORWAY = { width: 1.8, height: 2.3 } as const;
/** The whole house, to the middle of its outer walls. */
export const BOUNDS: Box = { x: 0, z: 0, width: 36, depth: 22 };

const [SOUTH, EAST, NORTH, WEST] = [0, Math.PI / 2, Math.PI, -Math.PI / 2];

/** Three rooms north of the hall, and four south of it. */
export const ROOMS: readonly Room[] = [
  { id: 'hall', name: 'Long Hall', x: 0, z: 0, width: 36, depth: 4 },
  { id: 'library', name: 'Library', x: -12, z: -6.5, width: 12, depth: 9 },
  { id: 'dining', name: 'Dining Room', x: 0, z: -6.5, width: 12, depth: 9 },
  { id: 'kitchen', name: 'Kitchen', x: 12, z: -6.5, width: 12, depth: 9 },
  { id: 'nursery', name: 'Nursery', x: -13.5, z: 6.5, width: 9, depth: 9 },
  { id: 'foyer', name: 'Foyer', x: -4.5, z: 6.5, width: 9, depth: 9 },
  { id: 'parlour', name: 'Parlour', x: 4.5, z: 6.5, width: 9, depth: 9 },
  { id: 'bedroom', name: 'Bedroom', x: 13.5, z: 6.5, width: 9, depth: 9 },
];

function door(id: string, x: number, z: number, along: Door['along'], startsOpen = false): Door {
  const [width, depth] = along === 'x' ? [DOORWAY.width, WALL.thickness] : [WALL.thickness, DOORWAY.width];
  return { id, x, z, width, depth, along, startsOpen };
}

/** Every room has at least two, so that none is a dead end. */
export const DOORS: readonly Door[] = [
  door('hall-library', -10, -2, 'x'),
  door('hall-dining', 0, -2, 'x', true),
  door('hall-kitchen', 11, -2, 'x'),
  door('hall-nursery', -13, 2, 'x'),
  door('hall-foyer', -4.5, 2, 'x'),
  door('hall-parlour', 4.5, 2, 'x', true),
  door('hall-bedroom', 14, 2, 'x'),
  door('library-dining', -6, -8, 'z'),
  door('dining-kitchen', 6, -8, 'z'),
  door('nursery-foyer', -9, 7, 'z', true),
  door('foyer-parlour', 0, 7, 'z'),
  door('parlour-bedroom', 9, 7, 'z'),
];

/** A straight wall at `at`, in pieces between its doors. */
function wall(along: Door['along'], at: number, from: number, to: number): Box[] {
  const across = along === 'x' ? 'z' : 'x';
  const gaps = DOORS.filter((gap) => gap.along === along && gap[across] === at)
    .map((gap) => gap[along])
    .filter((middle) => middle > from && middle < to)
    .sort((a, b) => a - b);
  const starts = [from - WALL.thickness / 2, ...gaps.map((middle) => middle + DOORWAY.width / 2)];
  const ends = [...gaps.map((middle) => middle - DOORWAY.width / 2), to + WALL.thickness / 2];
  return starts.map((start, i) => {
    const [middle, length] = [(start + ends[i]) / 2, ends[i] - start];
    return along === 'x'
      ? { x: middle, z: at, width: length, depth: WALL.thickness }
      : { x: at, z: middle, width: WALL.thickness, depth: length };
  });
}

/** The walls, with the doorways left out. */
export const WALLS: readonly Box[] = [
  ...[-11, -2, 2, 11].flatMap((z) => wall('x', z, -18, 18)),
  ...[-18, 18].flatMap((x) => wall('z', x, -11, 11)),
  ...[-6, 6].flatMap((x) => wall('z', x, -11, -2)),
  ...[-9, 0, 9].flatMap((x) => wall('z', x, 2, 11)),
];

function piece(
  kind: FurnitureKind,
  x: number,
  z: number,
  width: number,
  depth: number,
  heading: number,
): Furniture {
  return { kind, x, z, width, depth, heading, height: HEIGHTS[kind] };
}

/** The furniture, room by room. */
export const FURNITURE: readonly Furniture[] = [
  piece('clock', -17.55, 0, 0.6, 0.8, EAST),
  piece('dresser', -5, -1.6, 2, 0.5, SOUTH),
  piece('trunk', 7, -1.55, 1.4, 0.6, SOUTH),

  piece('bookcase', -11.5, -10.55, 5, 0.6, SOUTH),
  piece('bookcase', -12.5, -6.5, 3.6, 0.7, SOUTH),
  piece('desk', -15.5, -2.65, 2.2, 1, NORTH),
  piece('armchair', -17.35, -5.5, 1, 1, EAST),

  piece('table', 0, -6.5, 5, 1.6, SOUTH),
  piece('fireplace', 0, -10.5, 2.4, 0.7, SOUTH),
  piece('dresser', -3.8, -2.45, 2.4, 0.6, NORTH),

  piece('counter', 9.5, -10.45, 4, 0.8, SOUTH),
  piece('stove', 12.3, -10.4, 1.6, 0.9, SOUTH),
  piece('table', 12, -6.5, 3, 1.4, SOUTH),
  piece('counter', 15.85, -2.55, 4, 0.8, NORTH),

  piece('cot', -17.35, 4, 1, 1.8, EAST),
  piece('rocking-horse', -13.5, 6.5, 1.3, 0.5, EAST),
  piece('trunk', -11.5, 10.5, 1.4, 0.7, NORTH),

  piece('clock', -8, 2.45, 0.8, 0.6, SOUTH),
  piece('table', -4.5, 5.8, 1.2, 1.2, SOUTH),
  piece('sofa', -7.5, 10.4, 2.2, 0.9, NORTH),

  piece('piano', 1.6, 2.6, 1.8, 0.9, SOUTH),
  piece('sofa', 4.5, 6.8, 2.4, 0.9, SOUTH),
  piece('fireplace', 4.5, 10.5, 2.2, 0.7, NORTH),
  piece('armchair', 8, 10.35, 1, 1, NORTH),

  piece('bed', 16.65, 6, 2.4, 2, WEST),
  piece('dresser', 12, 10.55, 2, 0.6, NORTH),
  piece('armchair', 17.35, 2.65, 1, 1, WEST),
];

function wardrobe(room: string, x: number, z: number, heading: number): HidingPlace {
  const [dx, dz] = [Math.round(sin(heading)), Math.round(cos(heading))];
  const [width, depth] = dx === 0 ? [1.4, 0.8] : [0.8, 1.4];
  const front = { x: x + dx * 0.9, z: z + dz * 0.9 };
  return { id: `${room}-wardrobe`, kind: 'wardrobe', x, z, width, depth, height: 2.2, heading, front };
}

/** One in each room, and one in the hall. */
export const HIDING_PLACES: readonly HidingPlace[] = [
  wardrobe('hall', 17.45, 0, WEST),
  wardrobe('library', -6.55, -4.2, WEST),
  wardrobe('dining', 5.45, -4.2, WEST),
  wardrobe('kitchen', 17.45, -5.5, WEST),
  wardrobe('nursery', -10.3, 2.55, SOUTH),
  wardrobe('foyer', -1.5, 2.55, SOUTH),
  wardrobe('parlour', 7.5, 2.55, SOUTH),
  wardrobe('bedroom', 10.8, 2.55, SOUTH),
];

function machine(id: string, name: string, x: number, z: number, heading: number): Machine {
  return { id, name, x, z, width: 1.2, depth: 1.2, height: 1.5, heading };
}

/** One in each corner of the house. */
export const MACHINES: readonly Machine[] = [
  machine('library', 'Whisper Engine', -16.4, -10.25, SOUTH),
  machine('kitchen', 'Cold Boiler', 16, -10.25, SOUTH),
  machine('nursery', 'Lullaby Mill', -17.25, 9, EAST),
  machine('bedroom', 'Dream Loom', 17.25, 9.6, WEST),
];

/** Where the ghost wanders. */
export const WAYPOINTS: readonly GroundPoint[] = [
  { x: -15, z: 0 },
  { x: 0, z: 0 },
  { x: 14, z: 0 },
  { x: -13, z: -8.5 },
  { x: 0, z: -8.7 },
  { x: 14, z: -8.5 },
  { x: -14, z: 8.5 },
  { x: -4.5, z: 4 },
  { x: 4.5, z: 8.7 },
  { x: 13, z: 7 },
];

/** Where the ghost, and each of the four players, begins. */
export const STARTS: { readonly ghost: GroundPoint; readonly players: readonly GroundPoint[] } = {
  ghost: { x: 14, z: -8.5 },
  players: [
    { x: -4.5, z: 8.5 },
    { x: -3.3, z: 8.5 },
    { x: -5.7, z: 8.5 },
    { x: -4.5, z: 9.7 },
  ],
};

/** The room that holds a point, if any does. */
export function roomAt({ x, z }: GroundPoint): Room | undefined {
  return ROOMS.find(
    (room) => Math.abs(x - room.x) <= room.width / 2 && Math.abs(z - room.z) <= room.depth / 2,
  );
}
