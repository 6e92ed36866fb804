import { box, createPine, createTree, palette, part } from '@tickwork/demo-kit';
import { CylinderGeometry, SphereGeometry } from 'three';
import { addHouse, addStall, addTower, addWall } from './buildings';
import { at, type Level } from './level';
import { Site } from './site';

/** Half the width and depth of the walls, and how far a gate's towers are from its middle. */
const [X, Z, JAMB] = [20, 15, 3.4];
const HOUSES = [
  [-14.5, -10, 5.5, 4],
  [-7, -10.5, 4.5, 3.6],
  [1, -10, 6.5, 4.4],
  [9, -10.5, 4.5, 3.6],
  [15, -6, 4, 3.6],
  [-14, 6, 5, 3.6],
  [-7, 9.5, 4.5, 3.6],
  [14.5, 9.5, 4.5, 3.6],
];
const MUD = { centre: at(8.5, 0, 4), size: at(7, 2, 9) };

/** A walled town with three gates, and mud between two of them. */
export function buildTown(): Omit<Level, 'name'> {
  const site = new Site();
  site.lawn(60, 48);
  addWalls(site);
  addStreets(site);
  const roofs = [palette.red, palette.orange, palette.wood];
  for (const [i, [x, z, ...size]] of HOUSES.entries()) addHouse(site, x, z, size, roofs[i % roofs.length]);
  addStall(site, -8, -4.2, palette.red);
  addStall(site, -12.5, -4.2, palette.green);
  addStall(site, 8, -4.2, palette.purple);
  addTrees(site);
  const size = at(4, 3.2, 0.8);
  return {
    ...site.finish(),
    marks: {
      gates: {
        'South gate': { centre: at(0, 1.4, Z), size },
        'East gate': { centre: at(X, 1.4, 0), size, heading: Math.PI / 2 },
        'West gate': { centre: at(-X, 1.4, 0), size, heading: Math.PI / 2 },
      },
      areas: { Mud: { regions: MUD, cost: 4 } },
      links: [],
    },
    ends: [at(-13, 0, 21), at(14, 0, -1)],
    agents: 150,
  };
}

function addWalls(site: Site): void {
  addWall(site, [-X, -Z], [X, -Z]);
  for (const side of [-1, 1]) {
    addWall(site, [side * JAMB, Z], [side * X, Z]);
    addTower(site, side * JAMB, Z, 1.4, 3.8);
    for (const end of [-1, 1]) {
      addWall(site, [side * X, end * JAMB], [side * X, end * Z]);
      addTower(site, side * X, end * JAMB, 1.4, 3.8);
      addTower(site, side * X, end * Z, 2, 4.8);
    }
  }
}

function addStreets(site: Site): void {
  site.decor.add(
    box([60, 0.02, 4], palette.sand),
    box([4, 0.02, 22], palette.sand, [0, 0, 13]),
    part(new CylinderGeometry(6, 6, 0.03, 12), palette.sand),
    box([MUD.size.x, 0.04, MUD.size.z], palette.soil, [MUD.centre.x, 0, MUD.centre.z]),
    part(new CylinderGeometry(1.7, 1.7, 0.1, 10), palette.water, [0, 0.9, 0]),
    part(new SphereGeometry(0.5, 6, 4), palette.water, [0, 2.5, 0]),
  );
  for (let i = 0; i < 9; i++) {
    const [x, z] = [
      ((i % 3) - 1.3 + site.random() * 0.6) * 2,
      (Math.floor(i / 3) - 1.3 + site.random() * 0.6) * 2.7,
    ];
    const radius = 0.4 + site.random() * 0.4;
    site.decor.add(
      part(new CylinderGeometry(radius, radius, 0.06, 7), palette.wood, [
        MUD.centre.x + x,
        0,
        MUD.centre.z + z,
      ]),
    );
  }
  site.block(part(new CylinderGeometry(2, 2, 0.92, 10), palette.stone, [0, 0.46, 0]));
  site.solid.add(part(new CylinderGeometry(1.3, 0.3, 1.2, 8), palette.stone, [0, 1.5, 0]));
}

function addTrees(site: Site): void {
  const { random } = site;
  for (let x = -27.5; x < 29; x += 4.2)
    site.plant(createPine(random), at(x, 0, -22 + random() * 2.5), 1.9, 0.6);
  for (const side of [-1, 1])
    for (const z of [-15, -9, 8, 14, 21])
      site.plant(createTree(random), at(side * (26 + random() * 2), 0, z), 1.7, 0.5);
  for (const [x, z] of [
    [-16, 11.5],
    [6.5, 11.5],
    [15.5, -11.5],
    [12, 21.5],
    [-19, 21.5],
  ])
    site.plant(createTree(random), at(x, 0, z), 1.5, 0.5);
}
