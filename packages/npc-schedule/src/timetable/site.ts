import type { Vec3 } from '@tickwork/scene-routing';
import type { Place, Spot } from '../api/content';
import { copyPoint } from '../content/values';

/** In metres: how far apart NPCs stand at a place that lists too few spots. */
const SPACING = 0.8;

/** Somewhere to stand: a place's own position, which is its seat 0, or one of its further seats. */
export class Site {
  readonly name: string;
  readonly scene: string;
  readonly position: Vec3;
  readonly facing: number | undefined;
  readonly offstage: boolean;
  readonly capacity: number;
  /** The place's seat 0. */
  readonly place: Site;
  readonly seat: number;
  /** Seats 1 to `spots.length`. Later seats are laid out around the position. */
  readonly spots: readonly Spot[];
  #seats: Map<number, Site> | undefined;

  constructor(name: string, definition: Place, place?: Site, seat = 0) {
    const { scene, position, facing, offstage = false, capacity, spots = [] } = copyPlace(definition);
    this.name = name;
    this.scene = scene;
    this.position = position;
    this.facing = facing;
    this.offstage = offstage;
    this.capacity = capacity ?? (offstage ? Infinity : spots.length || 1);
    this.place = place ?? this;
    this.seat = seat;
    this.spots = spots;
  }

  /** Whether its position is made up, and so may lie off the ground. */
  get isLaidOut(): boolean {
    return this.seat > this.place.spots.length;
  }

  /** One of a place's seats. */
  seatAt(seat: number): Site {
    if (seat === 0) return this;
    this.#seats ??= new Map();
    const known = this.#seats.get(seat);
    if (known) return known;
    const { scene, offstage, spots } = this;
    const { position, facing = this.facing } = spots[seat - 1] ?? {
      position: around(this.position, seat - spots.length),
    };
    const site = new Site(this.name, { scene, position, facing, offstage }, this, seat);
    this.#seats.set(seat, site);
    return site;
  }
}

/** A copy of a checked place, without the game's own fields. */
export function copyPlace({ scene, position, facing, offstage, capacity, spots }: Place): Place {
  const copies = Array.isArray(spots)
    ? spots.map((spot) => ({ position: copyPoint(spot.position), facing: spot.facing ?? undefined }))
    : undefined;
  // JSON has no Infinity.
  return {
    scene,
    position: copyPoint(position),
    facing,
    offstage,
    capacity: capacity && Math.min(capacity, Number.MAX_VALUE),
    spots: copies,
  };
}

/** The nth point, from 1, on square rings around a centre. Each ring starts with the middles of its sides. */
function around({ x, y, z }: Vec3, nth: number): Vec3 {
  const ring = Math.ceil((Math.sqrt(nth + 1) - 1) / 2);
  const index = nth - (2 * ring - 1) * (2 * ring - 1);
  const step = index >> 2;
  const along = step <= ring ? step : ring - step;
  const [dx, dz] = [
    [ring, along],
    [-ring, -along],
    [-along, ring],
    [along, -ring],
  ][index % 4];
  return { x: x + dx * SPACING, y, z: z + dz * SPACING };
}
