// Walls, areas and gates that lie on a mesh's source below all of an editor's shapes, and that can change too: a tile map's. They are
// given as lines to cut along, and as a function that says what lies between those.
import type { Source } from '../assembly/read-source';
import type { Access } from '../mesh/access';
import type { Box } from '../mesh/polygon-math';
import type { Change } from './journal';
import type { Flat } from './shapes/crossing';
import type { Part } from './shapes/part';

/** What an underlay means for one who looks for a way out. */
export interface Confines {
  /** Whether it stands in a wall itself, and not only in its clearance. */
  readonly isInside: boolean;
  /** In metres: how far the edge of the walls that cover it can be; 0 if none does. */
  readonly reach: number;
  /** Whether nothing bars the straight line to a point. */
  allowsStraight(to: Flat): boolean;
  /** Whether there is a way to a point that keeps within a distance. */
  allowsRound(to: Flat, within: number): boolean;
}

/** What a mesh asks of its underlay. */
export interface Underlay {
  /** In metres: cells of this size are still halved. */
  readonly grain: number;
  /** Whether a point is in a wall or its clearance. */
  blocks(x: number, z: number): boolean;
  /** One of the source's areas, or -1. */
  areaAt(x: number, z: number): number;
  /** The gates that a point is in, if any, and those of them whose door it is in. */
  gatesAt(x: number, z: number): { gates: string[]; doors: string[] } | undefined;
  /** @param latest - The boxes of changes since it last stood free. It may pass the walls that those built. */
  confine(from: Flat, access: Access, latest: readonly Box[]): Confines;
  /** The mesh without an editor's shapes, as a source that needs no underlay. */
  flatten(): Source;
}

/** A change of an underlay. */
export interface Repaint {
  readonly added: readonly Part[];
  readonly removed: readonly Part[];
  /** Where what lies between the lines has changed. */
  readonly changes: readonly Change[];
  readonly newGates: readonly string[];
  readonly lostGates: readonly string[];
}
