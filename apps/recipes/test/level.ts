import { createCrowd } from '@tickwork/navmesh-movement';
import { createTileMap, createTileSight } from '@tickwork/navmesh-movement/tiles';
import { checkDeterminism } from '@tickwork/replay';
import { dataPart, defineSave } from '@tickwork/save-game';

export const STEP = 1 / 60;
export const at = (x, z, y = 0) => ({ x, y, z });
export const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
export const field = (width, height) => Array(height).fill('.'.repeat(width));

/** A level from rows of text: # is a wall, + the gate "door" and ~ mud. */
export function createLevel(rows) {
  const tiles = createTileMap({
    width: rows[0].length,
    height: rows.length,
    agentRadius: 0.4,
    blocked: (column, row) => rows[row][column] === '#',
    gate: (column, row) => rows[row][column] === '+' && 'door',
    area: (column, row) => rows[row][column] === '~' && 'mud',
  });
  const crowd = createCrowd(tiles.mesh);
  const add = (x, z, options = {}) => crowd.add({ position: at(x, z), radius: 0.4, ...options });
  /** Calls `rules` before each step, until the time is up. */
  function run(seconds, rules = (_step) => {}) {
    for (let step = 0; step < seconds * 60; step++) {
      rules(step);
      crowd.update(STEP);
    }
  }
  return { mesh: tiles.mesh, blocked: createTileSight(tiles), crowd, add, run };
}

/** Plays `rules` straight and with reloads. `setUp` adds the agents, and returns the game's own data. */
export function checkReloads(rows, setUp, rules) {
  const { mesh, blocked } = createLevel(rows);
  const saves = defineSave({
    name: 'recipe',
    version: 1,
    create() {
      const crowd = createCrowd(mesh);
      const add = (x, z) => crowd.add({ position: at(x, z), radius: 0.4 });
      return { mesh, blocked, crowd, state: setUp(add) };
    },
    parts: ({ crowd, state }) => ({ crowd, state: dataPart(state) }),
  });
  const create = () =>
    saves.createSim((game, { tick }) => {
      rules(game, tick);
      game.crowd.update(STEP);
    });
  return checkDeterminism({
    create,
    input: (tick) => ({ tick }),
    steps: 420,
    reloadEvery: 37,
    compareEvery: 20,
  });
}
