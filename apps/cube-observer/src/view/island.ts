import {
  box,
  createFlower,
  createPine,
  createRock,
  createTree,
  mergeParts,
  palette,
  part,
} from '@tickwork/demo-kit';
import type { DeepReadonly } from '@tickwork/demo-kit/sim';
import { createRandom } from '@tickwork/replay/math';
import { ConeGeometry, Group, type Object3D, PlaneGeometry } from 'three';
import { settings } from '../sim/settings';
import type { Terrain, Tile } from '../sim/terrain';

const { tileSize } = settings;
const PROPS: Record<string, (random: () => number) => Object3D> = {
  T: createTree,
  P: createPine,
  o: createRock,
  '#': createWall,
};

/** A floating island for a level's tiles, as one mesh. */
export function createIsland({ tiles, width }: DeepReadonly<Terrain>): Object3D {
  const random = createRandom(tiles.length);
  const island = new Group();
  for (const tile of tiles) {
    const square = new Group().add(
      ...createGround(tile, tiles, random, 1 - Math.hypot(tile.x, tile.z) / width),
    );
    if (tile.kind in PROPS) square.add(PROPS[tile.kind](random));
    else if (tile.kind === '.' && random() < 0.25) square.add(...scatterFlowers(random));
    square.position.set(tile.x, 0, tile.z);
    island.add(square);
  }
  return mergeParts(island);
}

/** Turf, soil, and a rock spike that is longer the more `central` the tile is. */
function createGround(
  { kind, column, row }: Tile,
  tiles: readonly Tile[],
  random: () => number,
  central: number,
): Object3D[] {
  const grass = (column + row) % 2 ? palette.grass : palette.grassDark;
  const color = kind === '~' ? palette.water : kind === 'G' ? palette.sand : grass;
  const level = kind === '~' ? -0.2 : 0;
  const top = part(new PlaneGeometry(tileSize, tileSize).rotateX(-Math.PI / 2), color, [0, level, 0]);
  // Only sides that can be seen are built; hidden ones would flicker along the seams.
  const sides = [0, 1, 2, 3]
    .map((quarter) => (quarter * Math.PI) / 2)
    .flatMap((angle) => {
      const [x, z] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
      const beside = tiles.find((other) => other.column === column + x && other.row === row + z);
      if (beside && (beside.kind !== '~' || kind === '~')) return [];
      return part(new PlaneGeometry(tileSize, 0.32 + level).rotateY(angle), color, [
        (x * tileSize) / 2,
        level / 2 - 0.16,
        (z * tileSize) / 2,
      ]);
    });
  const soil = 0.6 + random() * 0.5;
  const length = 0.6 + central ** 2 * 5 * (0.5 + random());
  const spike = part(
    new ConeGeometry(tileSize * 0.68, length, 4),
    random() < 0.5 ? palette.stone : palette.stoneDark,
    [0, -0.32 - soil - length / 2, 0],
  );
  spike.rotation.set(Math.PI, Math.PI / 4, 0);
  return [top, ...sides, box([tileSize, soil, tileSize], palette.soil, [0, -0.32 - soil / 2, 0]), spike];
}

function scatterFlowers(random: () => number): Object3D[] {
  return [0, 1].map(() => {
    const flower = createFlower(random);
    flower.position.set(random() - 0.5, 0, random() - 0.5);
    return flower;
  });
}

function createWall(random: () => number): Object3D {
  const wall = new Group().add(box([tileSize, 0.3, tileSize], palette.stoneDark, [0, 0.15, 0]));
  for (const x of [-0.36, 0.36]) {
    for (const z of [-0.36, 0.36]) {
      const height = 0.2 + Math.floor(random() * 3) * 0.18;
      wall.add(
        box([0.68, height, 0.68], random() < 0.12 ? palette.leaf : palette.stone, [x, 0.3 + height / 2, z]),
      );
    }
  }
  return wall;
}
