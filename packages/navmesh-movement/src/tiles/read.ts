// Checks what a game gives a tile map.
import { checkFunction, checkNumber, messageOf, refuse, show } from '@tickwork/internal';
import type { TileChange, TileMapOptions } from '../api/tiles';
import { MAX_COORDINATE } from '../assembly/read-source';
import { checkBoolean, checkList, checkPositive, checkRecord } from '../checks';
import { Grid, MOST_AREAS, NO_AREA, type TileState } from './grid';

const MOST_TILES = 4096 * 4096;
const LONGEST_SIDE = 32_768;
/** In metres. Cutting joins points that are a thousandth of this apart. */
const SMALLEST_TILE = 0.01;
/** In tiles. */
const LARGEST_RADIUS = 16;

/** What never changes about a tile map. */
export interface Settings {
  readonly tileSize: number;
  readonly agentRadius: number;
  /** By area. */
  readonly costs: readonly number[];
}

function readSide(what: string, tiles: number): number {
  return Number.isInteger(tiles) && tiles >= 1 && tiles <= LONGEST_SIDE
    ? tiles
    : refuse(what, `a whole number from 1 to ${LONGEST_SIDE}`, tiles);
}

/** Calls `take` with what one of the game's functions says of each tile. An error names the tile. */
function askAll(
  { width, height }: Grid,
  name: string,
  ask: (column: number, row: number) => unknown,
  take: (index: number, answer: unknown) => void,
): void {
  checkFunction(name, ask);
  let index = 0;
  try {
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++, index++) take(index, ask(column, row));
  } catch (cause) {
    const place = `column ${index % width}, row ${Math.floor(index / width)}`;
    throw new Error(`${name} failed at ${place}: ${messageOf(cause)}`, {
      cause,
    });
  }
}

function readName(what: string, name: unknown): string | undefined {
  if (name === undefined || name === null || name === false) return undefined;
  return typeof name === 'string' ? name : refuse(what, 'a name, null or undefined', name);
}

function readBlocked(grid: Grid, blocked: TileMapOptions['blocked']): void {
  askAll(grid, 'blocked', blocked, (index, answer) => {
    // A tile's number will do, but a promise or the text "0" would block the whole map.
    if (answer && answer !== true && typeof answer !== 'number')
      refuse('Its result', 'true or false', answer);
    grid.blocked[index] = answer ? 1 : 0;
  });
}

/** Returns the costs. Areas are numbered in order of name, so that no number depends on where they lie. */
function readAreas(grid: Grid, { area, costs = {} }: TileMapOptions): number[] {
  const given = new Map(Object.entries(checkRecord('costs', costs)));
  for (const [name, cost] of given) checkPositive(`The cost of area "${name}"`, cost);
  const numbers = new Map<string, number>();
  const numberOf = (name: string | undefined): number => {
    if (name === undefined) return NO_AREA;
    if (!numbers.has(name))
      numbers.set(name, checkNumber('The number of areas', numbers.size + 1, 0, MOST_AREAS));
    return numbers.get(name) as number;
  };
  for (const name of given.keys()) numberOf(name);
  const { areas } = grid;
  if (area !== undefined)
    askAll(grid, 'area', area, (index, answer) => {
      areas[index] = numberOf(readName('Its result', answer));
    });
  // The mesh takes them as an object's keys, which puts those that are numbers first.
  grid.areaNames = Object.keys(Object.fromEntries([...numbers.keys()].sort().map((name) => [name, 0])));
  const sorted = [NO_AREA, ...Array.from(numbers.keys(), (name) => grid.areaNames.indexOf(name) + 1)];
  for (let index = 0; area !== undefined && index < areas.length; index++)
    areas[index] = sorted[areas[index]];
  return grid.areaNames.map((name) => given.get(name) ?? 1);
}

/** Checks the options, and asks their functions about every tile. */
export function readOptions(options: TileMapOptions): { grid: Grid; settings: Settings } {
  const { width, height, tileSize = 1, agentRadius = 0, blocked, gate } = checkRecord('The options', options);
  if ('radius' in options) throw new TypeError('A tile map has no option radius. Call it agentRadius.');
  const count = readSide('width', width) * readSide('height', height);
  if (count > MOST_TILES) refuse('The number of tiles', `at most ${MOST_TILES}, as in 4096 by 4096`, count);
  checkNumber('tileSize', tileSize, SMALLEST_TILE, Math.floor(MAX_COORDINATE / Math.max(width, height)));
  checkNumber(
    `agentRadius, which is in metres and at most ${LARGEST_RADIUS} tiles,`,
    agentRadius,
    0,
    LARGEST_RADIUS * tileSize,
  );
  const grid = new Grid(width, height);
  readBlocked(grid, blocked);
  const costs = readAreas(grid, options);
  for (const name of Array.from(checkList('gates', options.gates ?? []))) {
    if (typeof name !== 'string') refuse('Each of gates', 'a name', name);
    grid.lasting.add(name);
    grid.tilesOf.set(name, new Set());
  }
  if (gate !== undefined)
    askAll(grid, 'gate', gate, (index, answer) => grid.setGate(index, readName('Its result', answer)));
  return { grid, settings: { tileSize, agentRadius: agentRadius + 0, costs } };
}

/** What the tiles hold after some changes. Each tile is listed once. */
export function readChanges(grid: Grid, changes: readonly TileChange[]): TileState[] {
  const states = new Map<number, TileState>();
  for (const [i, change] of Array.from(checkList('The changes', changes)).entries()) {
    const index = grid.indexOfTile(`Change ${i}`, change);
    const old = states.get(index) ?? grid.get(index);
    const { blocked = old.blocked, area, gate = old.gate } = change;
    const name = readName(`The area of change ${i}`, area);
    const number = name === undefined ? NO_AREA : grid.areaNames.indexOf(name) + 1;
    if (name !== undefined && number === NO_AREA)
      throw new RangeError(`There is no area ${show(name)}. Name it in the tile map's costs.`);
    if (!('blocked' in change || 'area' in change || 'gate' in change))
      throw new TypeError(`Change ${i} sets none of blocked, area and gate.`);
    states.set(index, {
      index,
      blocked: checkBoolean(`The blocked of change ${i}`, blocked),
      area: area === undefined ? old.area : number,
      gate: readName(`The gate of change ${i}`, gate),
    });
  }
  return [...states.values()];
}
