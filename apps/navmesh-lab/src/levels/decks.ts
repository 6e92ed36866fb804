import { box, createTree, palette } from '@tickwork/demo-kit';
import type { Vec3 } from '@tickwork/navmesh-movement';
import { Group, Vector3 } from 'three';
import { addStall, addTower } from './buildings';
import { at, type Level } from './level';
import { Site } from './site';

const STOREY = 4;
const RAMP_WIDTH = 4;

/** Three floors above one another, joined by ramps, a ladder, a jump and a one-way drop. */
export function buildDecks(): Omit<Level, 'name'> {
  const site = new Site();
  site.lawn(46, 36);
  addDeck(site, at(-4, STOREY, -4), 22, 16, palette.sand);
  addDeck(site, at(-9, STOREY * 2, -8), 12, 8, palette.white);
  addDeck(site, at(15, STOREY, -7), 8, 10, palette.sand);
  addRamp(site, at(-12, 0, 14), at(-12, STOREY, 4));
  addRamp(site, at(5, STOREY, -10), at(-3, STOREY * 2, -10));
  addLadder(site, 15, -1.9);
  addStall(site, 7, 11, palette.red);
  addStall(site, 12, 11, palette.purple);
  addTower(site, -19.5, -14.5, 1.8, 9);
  for (const [x, z] of [
    [-20, 14],
    [-20, 5],
    [-20, -4],
    [20, 14],
    [20.5, 5],
    [-5, 15],
    [9, -16],
    [20.5, -15.5],
  ])
    site.plant(createTree(site.random), at(x, 0, z), 1.5, 0.5);
  for (const [x, y, z] of [
    [-6, 1, -1],
    [-4.6, 1, -0.6],
    [-13, 2, -10.5],
    [17.5, 1, -10.5],
    [0, 0, 8],
  ])
    site.block(box([1.1, 1.1, 1.1], palette.soil, [x, y * STOREY + 0.55, z]).rotateY(site.random()));
  return {
    ...site.finish(),
    marks: {
      gates: { 'Ramp gate': { centre: at(-12, STOREY + 1.2, 4), size: at(RAMP_WIDTH + 0.4, 3, 0.8) } },
      areas: {},
      links: [
        { name: 'ladder', from: at(15, 0, -1), to: at(15, STOREY, -2.8), cost: STOREY },
        { name: 'jump', from: at(11.8, STOREY, -4.5), to: at(6.2, STOREY, -4.5) },
        { name: 'drop', from: at(2, STOREY, 3.2), to: at(2, 0, 6.5), oneWay: true },
      ],
    },
    ends: [at(17, 0, 8), at(-10, STOREY * 2, -7)],
    agents: 80,
  };
}

function addDeck(site: Site, { x, y, z }: Vec3, width: number, depth: number, color: string): void {
  site.solid.add(box([width, 0.3, depth], color, [x, y - 0.15, z]));
  site.decor.add(box([width + 0.3, 0.4, depth + 0.3], palette.red, [x, y - 0.3, z]));
  const bays = Math.ceil(width / 6);
  for (let bay = 0; bay <= bays; bay++) {
    for (const side of [-0.5, 0.5]) {
      const [postX, postZ] = [x + (bay / bays - 0.5) * (width - 0.8), z + side * (depth - 0.8)];
      site.solid.add(box([0.6, STOREY - 0.3, 0.6], palette.wood, [postX, y - 0.15 - STOREY / 2, postZ]));
    }
  }
}

function addRamp(site: Site, foot: Vec3, top: Vec3): void {
  const length = new Vector3().copy(foot).distanceTo(top);
  const [ramp, trim] = [new Group(), new Group()];
  ramp.add(box([RAMP_WIDTH, 0.3, length], palette.soil, [0, -0.15, length / 2]));
  for (const side of [-0.5, 0.5])
    trim.add(box([0.2, 0.6, length], palette.wood, [side * RAMP_WIDTH, -0.1, length / 2]));
  for (let along = 0.5; along < length; along++)
    trim.add(box([RAMP_WIDTH, 0.04, 0.12], palette.wood, [0, 0, along]));
  for (const group of [ramp, trim]) {
    group.position.copy(foot);
    group.lookAt(top.x, top.y, top.z);
  }
  site.solid.add(ramp);
  site.decor.add(trim);
}

function addLadder(site: Site, x: number, z: number): void {
  for (const side of [-0.5, 0.5])
    site.decor.add(box([0.12, STOREY + 0.8, 0.12], palette.wood, [x + side, STOREY / 2 + 0.4, z + 0.15]));
  for (let y = 0.4; y < STOREY; y += 0.5)
    site.decor.add(box([1, 0.08, 0.08], palette.wood, [x, y, z + 0.15]));
}
