import type { Triple } from '@tickwork/demo-kit';
import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import { Color, MathUtils } from 'three';
import { exitsOf } from '../../sim/content/doors';
import { FIELD, type SceneId, scenes } from '../../sim/content/scenes';
import { colors } from '../colors';
import { fence } from './fittings';
import { lantern } from './house-parts';
import type { Patch } from './paths';
import { bush, flowers, pine, rock, tree, tuft } from './plants';
import { between, SIDES, type Site, spread } from './site';

/** How far the land goes on past the walkable edge, and the size of its facets. */
const BEYOND = 34;
const FACET = 2;
/** Half the gap that a gate leaves in a fence. */
export const GATE_HALF_WIDTH = 1.5;

const swell = (x: number, z: number): number =>
  0.5 + 0.25 * (Math.sin(x * 0.23 + Math.sin(z * 0.17) * 2) + Math.sin(z * 0.29 + x * 0.11 + 1));

/** The distance past the walkable edge; below 0 inside it. */
const outside = (scene: SceneId, x: number, z: number): number =>
  Math.max(Math.abs(x) - scenes[scene].width / 2, Math.abs(z) - scenes[scene].depth / 2);

/** Flat where one can walk, along the roads out and toward the camera; hills elsewhere. */
function heightAt(scene: SceneId, x: number, z: number): number {
  let hills =
    MathUtils.smoothstep(outside(scene, x, z), 3, 16) *
    (1 - MathUtils.smoothstep(z, 0, scenes[scene].depth / 2 + 4));
  for (const { fromAt, direction, to } of exitsOf(scene)) {
    const [east, south] = [x - fromAt.x, z - fromAt.z];
    if (to !== 'home' && east * direction.x + south * direction.z > 0)
      hills *= MathUtils.smoothstep(Math.abs(east * direction.z - south * direction.x), 3.5, 10);
  }
  return hills * (1.5 + 5 * swell(x, z));
}

function drawTurf(site: Site, scene: SceneId): void {
  const { width, depth } = scenes[scene];
  const line = (length: number): number[] =>
    spread(length + 2 * BEYOND, Math.round((length + 2 * BEYOND) / FACET));
  const grid = line(depth).map((south) =>
    line(width).map((east): Triple => {
      const [x, z] = [east + between(site, -0.6, 0.6), south + between(site, -0.6, 0.6)];
      return [x, heightAt(scene, x, z), z];
    }),
  );
  const [grass, meadow, color] = [new Color(site.season.grass), new Color(site.season.meadow), new Color()];
  const facet = (...corners: Triple[]): void => {
    const [x, , z] = corners[0];
    color
      .lerpColors(grass, meadow, swell(x * 1.7, z * 1.7) * 0.8)
      .multiplyScalar(between(site, 0.96, 1.04) * (scene === 'forest' ? 0.88 : 1));
    site.ground.face(color, corners);
  };
  for (let row = 1; row < grid.length; row++) {
    for (let column = 1; column < grid[row].length; column++) {
      facet(grid[row - 1][column - 1], grid[row][column - 1], grid[row][column]);
      facet(grid[row][column], grid[row - 1][column], grid[row - 1][column - 1]);
    }
  }
}

/** A fence or a hedge all round, with a gap at each gate. */
function drawBoundary(site: Site, scene: SceneId): void {
  const { width, depth } = scenes[scene];
  const isFenced = scene === 'farm' || scene === 'ranch';
  for (const [along, across, length, offset] of [
    ['x', 'z', width, depth],
    ['z', 'x', depth, width],
  ] as const) {
    for (const side of SIDES) {
      const point = (metres: number, out = 0): GroundPoint => ({
        x: 0,
        z: 0,
        [along]: metres,
        [across]: side * (offset / 2 + out),
      });
      const gates = exitsOf(scene).filter(({ direction, to }) => to !== 'home' && direction[across] === side);
      for (const { fromAt } of gates) {
        for (const end of SIDES) {
          const { x, z } = point(fromAt[along] + end * GATE_HALF_WIDTH);
          site.solid.box(colors.stone, [0.42, 1.35, 0.42], [x, 0.67, z]);
          lantern(site, [x, 1.55, z], 3.5, 0.7);
        }
      }
      const ends = [
        -length / 2,
        ...gates.flatMap(({ fromAt }) => SIDES.map((end) => fromAt[along] + end * GATE_HALF_WIDTH)),
        length / 2,
      ].sort((a, b) => a - b);
      for (let i = 0; i < ends.length; i += 2) {
        if (isFenced) fence(site, point(ends[i]), point(ends[i + 1]), colors.plank);
        else {
          for (let metres = ends[i] + 0.6; metres < ends[i + 1] - 0.3; metres += 0.85) {
            const { x, z } = point(metres, between(site, 0.5, scene === 'forest' ? 1.1 : 0.65));
            bush(site, [x, 0, z], between(site, 1.2, 1.55));
          }
        }
      }
    }
  }
}

/** Draws the grass, the boundary, and the woods and hills beyond it. Nothing grows on `paths`. */
export function drawLand(site: Site, scene: SceneId, paths: readonly Patch[]): void {
  const { width, depth, props } = scenes[scene];
  const isClear = (x: number, z: number, margin: number): boolean => {
    const [column, row] = [(x - FIELD.x) / FIELD.size, (z - FIELD.z) / FIELD.size];
    if (scene === 'farm' && column > -1 && column < FIELD.columns && row > -1 && row < FIELD.rows)
      return false;
    if (scene === 'home' && outside(scene, x, z) < 1) return false;
    return (
      paths.every((patch) => distance(patch, { x, z }) > patch.radius + margin) &&
      props.every(
        (prop) =>
          prop.kind === 'paddock' ||
          Math.abs(x - prop.x) > prop.width / 2 + margin ||
          Math.abs(z - prop.z) > prop.depth / 2 + margin,
      )
    );
  };
  const scatter = (
    reach: number,
    spacing: number,
    margin: number,
    draw: (at: Triple, out: number) => void,
  ): void => {
    for (let south = -depth / 2 - reach; south < depth / 2 + Math.min(reach, 12); south += spacing) {
      for (let east = -width / 2 - reach; east < width / 2 + reach; east += spacing) {
        const [x, z] = [east + site.random() * spacing * 0.8, south + site.random() * spacing * 0.8];
        if (isClear(x, z, margin)) draw([x, heightAt(scene, x, z), z], outside(scene, x, z));
      }
    }
  };

  drawTurf(site, scene);
  if (scene !== 'home') drawBoundary(site, scene);
  scatter(7, 1.5, 0.45, (at) => {
    const kind = site.random();
    if (kind < 0.26 * swell(at[0] * 3, at[2] * 3)) flowers(site, at, 0.4);
    else if (kind < 0.55) tuft(site, at);
  });
  scatter(22, 3.5, 1.6, (at, out) => {
    const [x, , z] = at;
    // Only low things grow between the scene and the camera.
    const isInFront = z > depth / 2 && Math.abs(x) < width / 2 + 2 && (scene === 'home' || out < 7);
    if (out < 2.2 || site.random() > (scene === 'forest' ? 0.95 : 0.8 - out * 0.015)) return;
    const kind = site.random();
    if (kind < 0.08) site.solid.within(at, () => rock(site, { width: between(site, 0.7, 1.5) }));
    else if (isInFront || kind < 0.14) bush(site, at, between(site, 1, 1.7));
    else {
      const draw = kind < (scene === 'forest' ? 0.78 : 0.4) ? pine : tree;
      const size = between(site, 0.85, 1.3);
      site.screens.push(site.solid.measure(() => site.solid.within(at, () => draw(site), [0, 0, 0], size)));
    }
  });
}
