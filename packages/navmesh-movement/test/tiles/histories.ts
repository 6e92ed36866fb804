// Plays random histories of changes, and holds a tile map to a fresh one and to the models.
import assert from 'node:assert/strict';
import { createMeshEditor, loadNavMesh } from '@tickwork/navmesh-movement';
import { createTileMap } from '@tickwork/navmesh-movement/tiles';
import { box, visibilityGraph } from '../edit/model';
import { seeded } from '../levels';
import { at, COSTS, clearanceAt, dijkstra, pick, randomChanges, rebuild, tile, turnsOf } from './model';

/** As a factor on the radius: how far out the facets of a corner may stand. */
const BULGE = 1.0824;

function randomMap(random, sizes, radii, hasMarks, look = () => {}) {
  const tileSize = pick(random, [1, 1, 0.1, 0.75, 32]);
  const [width, height] = [pick(random, sizes), pick(random, sizes)];
  const radius = pick(random, radii);
  const options = { width, height, tileSize, agentRadius: radius * tileSize, costs: COSTS };
  const density = pick(random, [0, 0.02, 0.1, 0.3, 0.45]) / Math.max(1, 4 * radius * radius);
  const tiles = createTileMap({ ...options, blocked: () => random() < density });
  for (let step = 0; step < 25; step++) {
    const changes = randomChanges(random, options, hasMarks);
    if (step % 2) tiles.setTiles(changes);
    else for (const change of changes.slice(0, 9)) tiles.setTiles([change]);
    if (tiles.mesh.gates.length > 0)
      tiles.mesh[pick(random, ['open', 'close'])](pick(random, tiles.mesh.gates));
    look(tiles);
  }
  return { tiles, options };
}

const randomPoint = (random, { width, height, tileSize }) =>
  at(random() * width * tileSize, random() * height * tileSize);

export function checkMesh(seed) {
  const random = seeded(seed);
  const radii = [0, 0, 0.1, 0.3, 0.49, 0.5, Math.SQRT1_2, 0.75, 1, 1.1, 1.5, 2.7, 2 * random()];
  const look = (map) => map.mesh.findPath(randomPoint(random, map), randomPoint(random, map));
  const { tiles, options } = randomMap(random, [1, 5, 17, 32, 33, 45, 70], radii, seed % 2 === 0, look);
  const { agentRadius, tileSize } = options;
  const { mesh } = tiles;
  const fresh = rebuild(tiles, options);
  assert.deepEqual(mesh.polygons(), fresh.mesh.polygons());
  assert.deepEqual(tiles.save(), fresh.save());

  for (let i = 0; i < 300; i++) {
    const point = randomPoint(random, tiles);
    const clearance = clearanceAt(tiles, point, BULGE * agentRadius);
    const isOn = mesh.nearest(point, { within: 1e-9 }) !== undefined;
    if (clearance > BULGE * agentRadius + 1e-4) assert(isOn, `${point.x} ${point.z} is free`);
    if (clearance === 0 || clearance < agentRadius - 1e-4)
      assert(!isOn, `${point.x} ${point.z} is too near a wall`);
  }
  const polygons = mesh.polygons();
  for (const { corners, area, gate, gates = [gate] } of polygons) {
    const mean = (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    const { column, row } = tiles.tileAt(at(mean('x'), mean('z')));
    const under = tiles.getTile(column, row);
    assert.equal(area, under.area);
    assert(
      !under.blocked && (under.gate === undefined || gates.includes(under.gate)),
      `tile ${column} ${row}`,
    );
    for (const corner of corners)
      assert(
        clearanceAt(tiles, corner, agentRadius) > agentRadius - 2e-5,
        `${corner.x} ${corner.z} is too near a wall`,
      );
  }
  if (polygons.length === 0) return;

  const loaded = loadNavMesh(JSON.parse(JSON.stringify(mesh.save())));
  const isShut = (column, row) => {
    const { blocked, gate } = tiles.getTile(column, row);
    return blocked || (gate !== undefined && !mesh.isOpen(gate));
  };
  const pairs = Array.from({ length: 10 }, () =>
    [0, 1].map(() => mesh.nearest(randomPoint(random, tiles), { within: Infinity })),
  );
  for (const [from, to] of pairs) {
    const path = mesh.findPath(from, to);
    assert.deepEqual(path, fresh.mesh.findPath(from, to));
    if (clearanceAt(tiles, from, 2 * agentRadius, isShut) <= BULGE * agentRadius + 1e-4) continue;
    const plain = { costs: { road: 1, mud: 1 } };
    const [own, other] = [mesh, loaded].map((each) => each.findPath(from, to, plain));
    assert.equal(own.status, other.status);
    if (own.status === 'complete')
      assert(Math.abs(own.length - other.length) < 1e-6 * tileSize, 'the loaded mesh differs');
    for (const [i, b] of path.points.entries()) {
      const a = path.points[i - 1] ?? b;
      for (let share = 0; share < 1; share += 0.05) {
        const point = at(a.x + (b.x - a.x) * share, a.z + (b.z - a.z) * share);
        assert(
          clearanceAt(tiles, point, agentRadius, isShut) > agentRadius - 2e-5,
          'a path is too near a wall',
        );
      }
    }
  }

  // An editor's shapes go on top, whichever came first.
  const shapes = pairs.map(([{ x, z }]) =>
    box(x, z, 4 * tileSize * random() + 0.01, tileSize, pick(random, [0, 1])),
  );
  createMeshEditor(mesh).setObstacle('crates', shapes);
  tiles.setTiles(randomChanges(random, options, true));
  const later = rebuild(tiles, options);
  createMeshEditor(later.mesh).setObstacle('crates', shapes);
  assert.deepEqual(mesh.polygons(), later.mesh.polygons());
  for (const [from, to] of pairs) assert.deepEqual(mesh.findPath(from, to), later.mesh.findPath(from, to));
}

/** At radius 0, paths are as long as those of a visibility graph. */
export function checkLengths(seed) {
  const random = seeded(seed);
  const { tiles } = randomMap(random, [4, 9, 12], [0], false);
  const { width, height, tileSize, mesh } = tiles;
  const ringOf = (x, z, wide = 1, deep = 1) => [
    at(x, z),
    at(x + wide, z),
    at(x + wide, z + deep),
    at(x, z + deep),
  ];
  const rings = [
    ringOf(-1, -1, width + 2),
    ringOf(-1, height, width + 2),
    ringOf(-1, 0, 1, height),
    ringOf(width, 0, 1, height),
  ];
  const free = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (tiles.isBlocked(column, row)) rings.push(ringOf(column, row));
      else free.push(at(column + 0.1 + 0.8 * random(), row + 0.1 + 0.8 * random()));
    }
  }
  const model = visibilityGraph(rings);
  for (let i = 0; i < 8 && free.length > 0; i++) {
    const ends = [pick(random, free), { ...pick(random, free) }];
    const { status, length } = mesh.findPath(...ends.map(({ x, z }) => at(x * tileSize, z * tileSize)));
    const shortest = model.distance(...ends);
    assert.equal(status, shortest < Infinity ? 'complete' : 'partial');
    if (shortest < Infinity)
      assert(Math.abs(length / tileSize - shortest) < 5e-3, `${length} against ${shortest}`);
  }
}

export function checkTilePaths(seed) {
  const random = seeded(seed);
  const anyTile = ({ width, height }) => tile(Math.floor(random() * width), Math.floor(random() * height));
  const walkers = [{}, {}, { costs: { road: 1, mud: 1 } }, { costs: { road: 1, mud: Infinity } }];
  const walker = ({ mesh }) => ({
    ...pick(random, walkers),
    diagonals: random() < 0.5,
    keys: mesh.gates.filter(() => random() < 0.3),
  });
  // What earlier questions have left behind must not show.
  const look = (map) => map.findTilePath(anyTile(map), anyTile(map), walker(map));
  const { tiles, options } = randomMap(random, [1, 7, 14, 22, 66], [0], seed % 2 === 0, look);
  if (tiles.width * tiles.height > 1500) return;
  const fresh = rebuild(tiles, options);
  for (let round = 0; round < 2; round++) {
    const [from, query] = [anyTile(tiles), walker(tiles)];
    const { best, costAt } = dijkstra(tiles, from, query);
    for (let i = 0; i < 12; i++) {
      const to = anyTile(tiles);
      const path = tiles.findTilePath(from, to, query);
      assert.deepEqual(path, fresh.findTilePath(from, to, query));
      if (tiles.isBlocked(from.column, from.row)) assert.equal(path.status, 'off-mesh');
      if (costAt(from.column, from.row) === Infinity) continue;
      const end = path.tiles.at(-1);
      const missBy = ({ column, row }) => Math.hypot(column - to.column, row - to.row);
      const { cost, turns } = best.get(`${end.column} ${end.row}`);
      assert.deepEqual(path.tiles[0], from);
      assert.equal(missBy(end), Math.min(...Array.from(best.values(), missBy)));
      assert.equal(path.status, missBy(end) === 0 ? 'complete' : 'partial');
      assert(Math.abs(path.cost - cost) < 1e-9, `${path.cost} against ${cost}`);
      if (path.length <= 48) assert.equal(turnsOf(path.tiles), turns);
      let length = 0;
      for (const [step, b] of path.tiles.slice(1).entries()) {
        const a = path.tiles[step];
        const stride = Math.hypot(b.column - a.column, b.row - a.row);
        assert(stride === 1 || (query.diagonals && stride < 1.5 && stride > 1), 'a step is too long');
        assert(
          costAt(b.column, b.row) + costAt(a.column, b.row) + costAt(b.column, a.row) < Infinity,
          'a step is barred',
        );
        length += stride;
      }
      assert(Math.abs(length - path.length) < 1e-9, 'the length is not that of the steps');
    }
  }
}
