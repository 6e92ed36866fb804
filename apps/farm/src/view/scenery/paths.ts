import type { GroundPoint } from '@tickwork/demo-kit/sim';
import { CatmullRomCurve3, Vector3 } from 'three';
import { exitsOf } from '../../sim/content/doors';
import { places } from '../../sim/content/places';
import { type SceneId, scenes } from '../../sim/content/scenes';
import { colors, shade } from '../colors';
import { between, oval, type Site, spread } from './site';

/** A round patch of bare ground. A path is a row of them. */
export interface Patch extends GroundPoint {
  radius: number;
}

/** A point, or the name of a place or a door. */
type Stop = string | readonly [x: number, z: number];

// biome-ignore format: a path is one line
const ROUTES: Record<SceneId, [width: number, ...stops: Stop[]][]> = {
  home: [],
  farm: [
    [2.3, 'farm gate', [9, 0.2], 'farm yard', [-5.5, -2.2], 'front door'],
    [1.4, [-1.5, -1.8], [-1.5, -5]], [3, [5, -4], [8, -4.6], [11, -4.9]], [1.5, [7, 0], [7.5, -4]],
    [1.3, [7.5, 0], 'farm pond'], [1.4, [-5, -2], [-6.8, -0.5], [-7.2, 1]],
  ],
  town: [
    [2.8, 'farm gate', [-13, -0.4], [0, 0], [13, -0.4], 'ranch gate'], [2.2, [0, 0], [0.2, -7], 'forest path'],
    [1.7, 'bakery', [-13.6, -3.5], [-13, -0.4]], [1.9, 'inn', [7.3, -3.5], [6, 0]], [1.5, 'east cottage', [16.7, -3.5], [16, -0.4]],
    [3.4, 'counter', [-5.3, -4], [-4, 0]], [2.2, 'inn porch', 'inn table'], [1.7, [-14, -6], 'bakery step'],
    [1.3, [-10.5, 0], [-10.8, 6], [-11.3, 11.4], 'rose cottage'], [1.3, [10.5, 0], [10.8, 6], [11.3, 11.4], 'ivy cottage'],
  ],
  ranch: [
    [2.4, 'ranch gate', [-7, 0.2], [1, -0.4], [6, -1.5], 'barn'], [1.5, [-7, 0], 'ranch house'],
    [3, [4.5, -3.2], [10.5, -3]], [1.4, [0.5, -0.3], 'paddock', 'paddock rail'],
  ],
  forest: [
    [2, 'forest path', [-0.6, 7.5], 'glade', [0.4, -1], [3, -3.2], [7, -3.4], 'cabin'], [4, 'glade', [0.4, 3.5]],
    [1.3, [0.3, 0], [-3.5, -1], 'forest pond'], [1.6, [7, -3.4], 'woodpile'],
  ],
};

/** The cobbled square, around the town's well. */
const SQUARE_RADIUS = 6.9;
const squareOf = (scene: SceneId): GroundPoint | undefined =>
  scenes[scene].props.find(({ kind }) => kind === 'well');

function drawSquare(site: Site, { x, z }: GroundPoint): void {
  site.ground.face(shade(colors.cobble, 0.68), oval([x, 0.03, z], SQUARE_RADIUS * 2, SQUARE_RADIUS * 2, 40));
  for (let ring = 0; ring < 11; ring++) {
    const [inner, outer] = [0.9 + ring * 0.545, 1.39 + ring * 0.545];
    const count = Math.round(outer * 8);
    const half = Math.PI / count - 0.028 / outer;
    const color = ring === 10 ? colors.stone : ring === 3 || ring === 7 ? '#d6a58a' : colors.cobble;
    for (const angle of spread(2 * Math.PI, count)) {
      const corners = [
        [inner, -half],
        [outer, -half],
        [outer, half],
        [inner, half],
      ];
      site.ground.face(
        shade(color, between(site, 0.86, 1.08)),
        corners.map(([radius, turn]) => [
          x + Math.sin(angle + turn + ring) * radius,
          0.04,
          z + Math.cos(angle + turn + ring) * radius,
        ]),
      );
    }
  }
}

/** Draws a scene's paths, which lead on out of its gates, and returns the ground that they cover. */
export function drawPaths(site: Site, scene: SceneId): Patch[] {
  const exits = exitsOf(scene);
  const locate = (stop: Stop): Vector3 =>
    typeof stop === 'string'
      ? new Vector3().copy(exits.find(({ id }) => id === stop)?.fromAt ?? places[stop].position)
      : new Vector3(stop[0], 0, stop[1]);
  const routes = ROUTES[scene].map(([width, ...stops]) => ({ width, points: stops.map(locate) }));
  for (const { fromAt, direction, to } of exits) {
    const out = (metres: number): Vector3 =>
      locate([fromAt.x + direction.x * metres, fromAt.z + direction.z * metres]);
    if (to !== 'home') routes.push({ width: scene === 'home' ? 1.6 : 2.3, points: [out(0), out(28)] });
  }
  const patches = routes.flatMap(({ width, points }) => {
    const curve = new CatmullRomCurve3(points);
    return curve
      .getSpacedPoints(Math.ceil(curve.getLength() / 0.45))
      .map(({ x, z }) => ({ x, z, radius: (width / 2) * between(site, 0.97, 1.05) }));
  });
  const { path, meadow } = site.season;
  for (const { x, z, radius } of patches) {
    site.ground.face(
      shade(path, 0.9).lerp(shade(meadow, 0.9), 0.55),
      oval([x, 0.008, z], radius * 2 + 0.45, radius * 2 + 0.45, 14),
    );
    site.ground.face(path, oval([x, 0.018, z], radius * 2, radius * 2, 14));
    const size = between(site, 0.14, 0.36);
    if (site.random() < 0.6)
      site.ground.face(
        shade(path, between(site, 0.72, 0.9)),
        oval(
          [x + between(site, -0.7, 0.7) * radius, 0.024, z + between(site, -0.7, 0.7) * radius],
          size * 1.3,
          size,
          5,
        ),
      );
  }
  const square = squareOf(scene);
  if (!square) return patches;
  drawSquare(site, square);
  return [...patches, { x: square.x, z: square.z, radius: SQUARE_RADIUS }];
}
