/** A point in a scene, in metres. three's vectors fit. */
export interface Vec3 {
  /** Across. */
  x: number;
  /** Up. */
  y: number;
  /** Along. */
  z: number;
}

/** A door as content describes it. */
export interface DoorOptions<Scene extends string = string> {
  /** Its name in saves. Default: `a<->b` with the scenes in alphabetical order, or `from->to` if it is one-way. */
  id?: string;
  /** The scene on one side. */
  from: Scene;
  /** The scene on the other side. */
  to: Scene;
  /** Where it stands in `from`. Default: the origin. */
  fromAt?: Readonly<Vec3>;
  /** Where it stands in `to`. Default: the origin. */
  toAt?: Readonly<Vec3>;
  /** Whether it only leads from `from` to `to`. Default false. */
  oneWay?: boolean;
  /** How many metres of walking are as bad as crossing it. It steers the choice, and takes no time. Default 1. */
  cost?: number;
  /** The key without which nobody passes. */
  key?: string;
}

/** A door turned to the direction of travel. */
export interface Crossing<Scene extends string = string> {
  /** The door's id. */
  readonly id: string;
  /** The scene that is left. */
  readonly from: Scene;
  /** The scene that is entered. */
  readonly to: Scene;
  /** Where the traveller leaves `from`. */
  readonly fromAt: Readonly<Vec3>;
  /** Where the traveller appears in `to`. */
  readonly toAt: Readonly<Vec3>;
}

/** A door of a map, facing as it was declared, with its defaults filled in. */
export interface Door<Scene extends string = string> extends Crossing<Scene> {
  /** Whether it only leads from `from` to `to`. */
  readonly oneWay: boolean;
  /** What crossing it adds to a route's cost. */
  readonly cost: number;
  /** The key that it needs, if any. */
  readonly key: string | undefined;
}
