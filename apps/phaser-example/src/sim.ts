import { createCrowd, type Vec3 } from '@tickwork/navmesh-movement';
import { createTileSight, type TileMap } from '@tickwork/navmesh-movement/tiles';
import { createSenses } from '@tickwork/perception';
import { dataPart, defineSave, type GameSim } from '@tickwork/save-game';
import { createClock } from '@tickwork/time-tracker';
import { createVillagers } from './villagers';

/** A village, in metres. `walls` holds the tile properties of that layer, by row and column. */
export interface Level {
  /** Each game needs a map of its own to dig and build on. */
  createTiles(): TileMap;
  walls: { collides?: boolean; diggable?: boolean; low?: boolean }[][];
  places: Record<string, Vec3>;
  patrol: Vec3[];
}

/** A click, with the tool that was in hand. */
export interface Order {
  tool: 'walk' | 'dig' | 'build';
  at: Vec3;
}

/** The game's state and its rules. */
export type Game = ReturnType<typeof createGame>;
/** A game that can be stepped, saved and restored. A restore replaces its `game`. */
export type Sim = GameSim<Game, Order | undefined>;

type Phase = 'playing' | 'won' | 'caught' | 'late';

/** The guard's sight, in metres and radians. */
export const SIGHT = { range: 6, fieldOfView: 1.3 };
/** The steps that it takes to dig or build a wall. */
export const WORK_STEPS = 45;
const STEP = 1 / 60;
const REACH = 1.5;

const isNear = (a: Vec3, b: Vec3, metres: number): boolean =>
  (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z) < metres * metres;

/** A thief who must carry a pie home by nightfall, unseen. It knows nothing of Phaser or pixels. */
function createGame({ createTiles, walls, places, patrol }: Level) {
  const tiles = createTiles();
  const clock = createClock({ start: '08:00', minutesPerSecond: 6 });
  const { map, world } = createVillagers(clock, tiles, places);
  const crowd = createCrowd(tiles.mesh);
  const player = crowd.add({ position: places.home, radius: 0.3, speed: 3 });
  const guard = crowd.add({ position: patrol[0], radius: 0.3, speed: 1.6, turnRate: 3 });
  const state = {
    phase: 'playing' as Phase,
    hasPie: false,
    stones: 3,
    job: null as (Order & { steps: number }) | null,
    corner: 0,
  };
  clock.daily('20:00', () => (state.phase = 'late'));

  // #region sight
  // Water and fences are low: they stop feet, but not eyes.
  const blocked = createTileSight(tiles, {
    opaque: (column, row, isShut) => isShut && !walls[row][column].low,
  });
  const senses = createSenses({ sight: SIGHT, awareness: { rise: 1.2, decay: 0.5 }, blocked });
  const targets = [{ id: 'thief', position: player.position }];

  function watch(): void {
    senses.update(STEP, guard, targets);
    if (senses.canSense('thief')) state.phase = 'caught';
  }
  // #endregion sight

  function walkRound(): void {
    if (guard.status === 'moving') return;
    state.corner = (state.corner + 1) % patrol.length;
    guard.moveTo(patrol[state.corner]);
  }

  /** Whether a tool is of use at a point. A new wall nudges those at its edge aside, but may not bury them. */
  function canWork({ tool, at }: Order): boolean {
    const tile = tiles.tileAt(at);
    if (!tile || tool === 'walk') return false;
    const { collides, diggable } = walls[tile.row][tile.column];
    if (tiles.isBlocked(tile.column, tile.row)) return tool === 'dig' && (diggable || !collides);
    const isClear = [player, guard].every(({ position }) => !isNear(position, tiles.centreOf(tile), 0.5));
    return tool === 'build' && state.stones > 0 && isClear;
  }

  // #region order
  function obey(order: Order): void {
    const tile = tiles.tileAt(order.at);
    state.job = tile && canWork(order) ? { tool: order.tool, at: tiles.centreOf(tile), steps: 0 } : null;
    // A point on a wall or in the water is fine: the player goes as near as it can.
    player.moveTo(state.job?.at ?? order.at);
  }
  // #endregion order

  // #region build
  function work(): void {
    const { job } = state;
    if (!job || !isNear(player.position, job.at, REACH)) return;
    player.stop();
    if (++job.steps < WORK_STEPS) return;
    const tile = tiles.tileAt(job.at);
    if (tile && canWork(job)) {
      // Routes, timetables and sight all follow from this one call.
      tiles.setBlocked(tile.column, tile.row, job.tool === 'build');
      state.stones += job.tool === 'build' ? -1 : 1;
    }
    state.job = null;
  }
  // #endregion build

  return {
    clock,
    tiles,
    crowd,
    map,
    world,
    senses,
    player,
    guard,
    places,
    blocked,
    canWork,
    state: state as Readonly<typeof state>,
    /** Runs a sixtieth of a second. */
    step(order?: Order): void {
      if (state.phase !== 'playing') return;
      if (order) obey(order);
      work();
      walkRound();
      clock.update(STEP);
      crowd.update(STEP);
      watch();
      state.hasPie ||= isNear(player.position, places.pie, 0.7);
      if (state.hasPie && isNear(player.position, places.home, 0.7)) state.phase = 'won';
    },
  };
}

// #region save
/** Names the game in its saves and recordings. */
export const GAME = { name: 'pie-thief', version: 1 };

/** Starts a game. */
export function createSim(level: Level): Sim {
  return defineSave({
    ...GAME,
    create: () => createGame(level),
    // The order matters: the tiles before the crowd, and the clock and the map before the world.
    parts: ({ state, clock, tiles, crowd, map, world, senses }) => ({
      state: dataPart(state),
      clock,
      tiles,
      crowd,
      map,
      world,
      senses,
    }),
  }).createSim((game, order) => game.step(order));
}
// #endregion save
