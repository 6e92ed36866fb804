type Point = Record<'x' | 'y' | 'z', number>;

/** The key under which a scene graph's `walk` may carry its {@link Terrain}, for an NPC world. */
export const TERRAIN = /* @__PURE__ */ Symbol.for('tickwork/npc-schedule/terrain');

/** What a `walk` knows of the ground, beyond its ways. It lets the world mend a position from which no way leads. */
export interface Terrain {
  /** Where one who is at `point` should stand, if none of `landmarks` could be reached from there even with all gates open. */
  findFooting(scene: string, point: Point, landmarks: readonly Point[]): Point | undefined;
  /** Where one who is at `point` comes out, if it has been built over. */
  findWayOut(scene: string, point: Point): Point | undefined;
  /** The same way as seen from above, with points added where it cut through a hill or over a hollow. */
  layOnGround(scene: string, points: readonly Point[]): Point[];
}
