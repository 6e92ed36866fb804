import { box, createPine, createRock, createTree, palette, part } from '@tickwork/demo-kit';
import type { Region } from '@tickwork/navmesh-movement/bake';
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  ConeGeometry,
  MathUtils,
  Mesh,
  PlaneGeometry,
  Triangle,
  Vector3,
} from 'three';
import { createWindmill } from './buildings';
import { at, type Level } from './level';
import { Site } from './site';

const [WIDTH, DEPTH, TILE] = [160, 120, 2.5];
const WATER = -0.3;
/** Ground below this is too deep to wade. */
const WADING = -0.7;
const BRIDGES = { 'North bridge': -35, 'South bridge': 35 };
/** The x, z, radius and height of each hill. */
const HILLS = [
  [-52, -32, 13, 24],
  [-42, 26, 19, 8],
  [46, -26, 20, 11],
  [56, 32, 15, 6],
  [-68, 4, 12, 5],
];

const riverAt = (z: number): number => 8 * Math.sin((z * Math.PI) / 70);

function heightAt(x: number, z: number): number {
  const fromRiver = Math.abs(x - riverAt(z));
  const rolling = 1.3 + 1.3 * Math.sin(x / 8) * Math.cos(z / 9);
  const hills = HILLS.reduce(
    (sum, [hx, hz, radius, height]) =>
      sum + height * Math.exp(-((x - hx) ** 2 + (z - hz) ** 2) / radius ** 2),
    rolling,
  );
  const depth = MathUtils.lerp(0.85, 2.4, MathUtils.smoothstep(Math.abs(z), 7, 11));
  return (
    0.4 +
    hills * MathUtils.smoothstep(fromRiver, 10, 28) -
    depth * (1 - MathUtils.smoothstep(fromRiver, 3, 7))
  );
}

/** Rolling country with room for 5,000, split by a river that has two bridges and a ford. */
export function buildHills(): Omit<Level, 'name'> {
  const site = new Site();
  const { land, walkable } = shapeLand();
  site.colliders.add(walkable);
  site.decor.add(box([WIDTH - 0.2, 2, DEPTH - 0.2], palette.water, [0, WATER - 1, 0]));
  const gates = Object.fromEntries(Object.entries(BRIDGES).map(([name, z]) => [name, addBridge(site, z)]));
  addWoods(site);
  const windmill = createWindmill();
  windmill.position.set(46, heightAt(46, -26), -26);
  windmill.scale.setScalar(1.5);
  site.decor.add(windmill);
  site.colliders.add(part(new ConeGeometry(3.3, 30, 8), palette.wood, [46, windmill.position.y + 14, -26]));
  const { triangles, scenery } = site.finish();
  return {
    triangles,
    scenery: scenery.add(land),
    marks: {
      gates,
      areas: { Ford: { regions: { centre: at(0, 0, 0), size: at(10, 4, 22), heading: 0.34 }, cost: 5 } },
      links: [],
    },
    ends: [at(-60, heightAt(-60, 30), 30), at(52, heightAt(52, -16), -16)],
    agents: 1000,
  };
}

/** The land to draw, coloured face by face, and the part of it that is not under deep water. */
function shapeLand(): { land: Mesh; walkable: Mesh } {
  // An extra ring of tiles is folded down, to give the land sides.
  const [width, depth] = [WIDTH + 2 * TILE, DEPTH + 2 * TILE];
  const geometry = new PlaneGeometry(width, depth, width / TILE, depth / TILE)
    .rotateX(-Math.PI / 2)
    .toNonIndexed();
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const [x, z] = [position.getX(i), position.getZ(i)];
    const [inX, inZ] = [MathUtils.clamp(x, -WIDTH / 2, WIDTH / 2), MathUtils.clamp(z, -DEPTH / 2, DEPTH / 2)];
    position.setXYZ(i, inX, Math.hypot(x - inX, z - inZ) < 0.1 ? heightAt(x, z) : -5, inZ);
  }
  const colors = new BufferAttribute(new Float32Array(position.count * 3), 3);
  const dry: number[] = [];
  const face = new Triangle();
  for (let i = 0; i < position.count; i += 3) {
    face.setFromAttributeAndIndices(position, i, i + 1, i + 2);
    const { y } = face.getMidpoint(new Vector3());
    const color = colorOf(y, face.getNormal(new Vector3()).y);
    for (const corner of [i, i + 1, i + 2]) colors.setXYZ(corner, color.r, color.g, color.b);
    if (y > WADING) dry.push(i, i + 1, i + 2);
  }
  const land = part(geometry.setAttribute('color', colors), 'white');
  geometry.computeVertexNormals();
  land.material.vertexColors = true;
  return { land, walkable: new Mesh(new BufferGeometry().setAttribute('position', position).setIndex(dry)) };
}

function colorOf(height: number, upness: number): Color {
  if (upness < 0.1) return new Color(palette.soil);
  if (height > 20) return new Color(palette.white);
  if (height < 0.3) return new Color(palette.sand);
  if (upness < 0.74) return new Color(palette.stoneDark);
  return new Color(palette.grass).lerp(new Color(palette.leaf), Math.min(height / 12, 1));
}

/** Returns the bridge's gate. */
function addBridge(site: Site, z: number): Region {
  const x = riverAt(z);
  site.solid.add(box([17, 0.4, 9], palette.soil, [x, 0.3, z]));
  for (const side of [-4.5, 4.5]) {
    site.solid.add(box([14, 0.9, 0.3], palette.wood, [x, 0.95, z + side]));
    for (const along of [-7, -2.5, 2.5, 7])
      site.decor.add(box([0.6, 4, 0.6], palette.wood, [x + along, -0.1, z + side]));
  }
  return { centre: at(x, 2.3, z), size: at(9, 4, 1.2), heading: Math.PI / 2 };
}

function addWoods(site: Site): void {
  const { random } = site;
  for (let tries = 0; tries < 330; tries++) {
    const [x, z] = [(random() - 0.5) * (WIDTH - 6), (random() - 0.5) * (DEPTH - 6)];
    const y = heightAt(x, z);
    const wooded = Math.sin(x / 13 + 1) * Math.cos(z / 11) > 0.45 || z < 10 - DEPTH / 2;
    if (Math.abs(x - riverAt(z)) < 13 || y > 9 || !(wooded || random() < 0.08)) continue;
    const create = !wooded ? createRock : z < 0 ? createPine : createTree;
    site.plant(create(random), at(x, y - 0.2, z), 2.4, wooded ? 0.7 : 1.4);
  }
}
