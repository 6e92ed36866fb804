import { between, count, demand, parseOrThrow } from '@tickwork/demo-kit/sim';
import { dataPart, defineSave, machinePart, type SaveDefinition } from '@tickwork/save-game';
import type { SavedClock } from '@tickwork/time-tracker';
import * as v from 'valibot';
import { adoptMachine, createWorld } from './create-world';
import { keepOnTiles } from './player/collision';
import { movement } from './player/machine';
import { settings } from './settings';
import type { PlayerState } from './state';
import { BEDROCK, TILE } from './terrain';
import { refreshThings } from './things';
import { RESCUE, START } from './time';
import type { World } from './world';

const WHAT = 'The saved game';
const FAR = 10_000;
const { maxPitch, eyes } = settings.player;

const bar = count(settings.bars.max);
const barsSchema = v.object({ health: bar, oxygen: bar, food: bar, water: bar });
const progressSchema = v.object({ phase: v.picklist(['playing', 'won', 'lost']), meals: count() });
const paceSchema = v.object({ speed: v.picklist(settings.time.speeds) });
const playerSchema = v.object({
  x: between(-FAR, FAR),
  y: between(BEDROCK, FAR),
  z: between(-FAR, FAR),
  vy: between(-FAR, FAR),
  heading: between(-Math.PI, Math.PI),
  pitch: between(-maxPitch, maxPitch),
});

/** How a game is saved, and loaded into a new world. What was taken, and when it is back, is in the clock's alarms. */
export const saves: SaveDefinition<World> = defineSave({
  name: 'underwater',
  version: 3,
  create(saved) {
    // The terrain checks its own seed. Starting from it saves generating another island first.
    const { seed } = Object(saved?.terrain);
    return createWorld(Number.isSafeInteger(seed) ? seed : 0);
  },
  parts: (world) => ({
    progress: dataPart(world.state, { schema: progressSchema, only: ['phase', 'meals'] }),
    player: dataPart(world.state.player, { schema: playerSchema }),
    bars: dataPart(world.state.bars, { schema: barsSchema }),
    pace: dataPart(world, { schema: paceSchema, only: ['speed'] }),
    clock: world.clock,
    terrain: world.terrain,
    history: {
      save: () => world.terrain.saveHistory(),
      restore: (saved: unknown) => world.terrain.restoreHistory(saved),
    },
    machine: machinePart(world, 'machine', movement),
  }),
  migrations: {
    // Only the terrain differs, and it migrates itself.
    1: (parts) => parts,
    2: ({ phase, meals, speed, ...parts }) => ({
      ...parts,
      progress: { phase, meals },
      pace: { speed },
      history: { undo: [], redo: [], inStroke: false },
    }),
  },
  legacy: ({ format, version, ...parts }) =>
    format === 'tickwork/underwater' ? { version: version as number, parts } : undefined,
  afterLoad(world) {
    const { machine, clock, state } = world;
    demand(machine?.stack.length === 0, 'machine', 'The player has one state, and none suspended');
    checkTime(world);
    world.taken = readAlarms(clock.save(), machine.current, state.things.length);
    checkPlace(world);
  },
});

/** Moves a loaded world into the running one, whose clock, terrain and state the view holds on to. It cannot fail. */
export function adoptWorld(world: World, loaded: World): void {
  const { phase, meals, player, bars } = loaded.state;
  // Disposing runs `exit`, whose effects the lines after it overwrite.
  world.machine.dispose();
  world.terrain.adopt(loaded.terrain);
  world.clock.restore(loaded.clock.save());
  Object.assign(world.state, { phase, meals });
  Object.assign(world.state.player, player);
  Object.assign(world.state.bars, bars);
  Object.assign(world, { taken: loaded.taken, speed: loaded.speed });
  adoptMachine(world, movement.restore(world.diver, loaded.machine.save()));
  keepOnTiles(world.diver);
  refreshThings(world);
  world.bus.emit('restored');
}

function checkTime({ clock: { minutes }, state: { phase, bars } }: World): void {
  demand(minutes >= START && minutes <= RESCUE, 'clock', 'The time is outside the three days');
  const survived = minutes === RESCUE ? 'won' : 'playing';
  demand(
    phase === (bars.health === 0 ? 'lost' : survived),
    'progress.phase',
    `"${phase}" does not fit the health and the time`,
  );
}

/** Returns the things that are growing back. */
function readAlarms({ alarms, ticks }: SavedClock, state: PlayerState, things: number): Set<number> {
  const breaths = alarms.filter(({ name }) => name === 'breath');
  demand(
    breaths.length === Number(state === 'swim'),
    'clock.alarms',
    `The breath does not fit the state "${state}"`,
  );
  demand(
    alarms.every((alarm) => alarm.ticks >= ticks),
    'clock.alarms',
    'An alarm is in the past',
  );
  const regrow = v.object({ name: v.literal('regrow'), data: v.object({ id: count(things - 1) }) });
  const others = parseOrThrow(
    `${WHAT}'s alarms`,
    v.array(regrow),
    alarms.filter(({ name }) => name !== 'breath'),
  );
  const taken = new Set(others.map(({ data }) => data.id));
  demand(taken.size === others.length, 'clock.alarms', 'A thing grows back twice');
  return taken;
}

function checkPlace({ state: { player }, terrain, machine: { current: state } }: World): void {
  const onTile = terrain.tiles.some(
    ({ x, z }) => Math.max(Math.abs(player.x - x * TILE), Math.abs(player.z - z * TILE)) <= TILE / 2,
  );
  demand(onTile, 'player', 'The player is off the tiles');
  const depth = settings.seaLevel - player.y;
  const fits = { walk: depth <= 0, float: depth >= 0 && depth <= eyes, swim: depth > eyes };
  demand(fits[state], 'player.y', `The height does not fit the state "${state}"`);
}
