// Scripted players. Like real ones, they read snapshots and answer with commands.
import { distance } from '@tickwork/demo-kit/sim';
import { createFloor } from '../src/sim/floor';
import { DOORS, HIDING_PLACES, MACHINES } from '../src/sim/house';
import type { Command, Order, PlayerId, Snapshot } from '../src/sim/protocol';
import { createSim } from '../src/sim/sim';

export type Bot = (snapshot: Snapshot) => Command[];

/** The steps between a bot's decisions: a tenth of a second. */
const THINK_EVERY = 6;

const floor = createFloor();
const STILL: Order = { type: 'move', direction: { x: 0, z: 0 } };
const RELEASE: Order = { type: 'use', down: false };
const PRESS: Order[] = [RELEASE, { type: 'use', down: true }];
const route = (from, to) => floor.findPath({ ...from, y: 0 }, { x: to.x, y: 0, z: to.z });
const least = (things, cost) => things.map((thing) => [cost(thing), thing]).sort((a, b) => a[0] - b[0])[0][1];

/** Heads for a thing, opening the doors on the way, and uses it. */
function goAndUse(me, thing, action, run): Order[] {
  if (me.prompt?.action === action && me.prompt.id === thing.id)
    return me.activity === 'wrecking' ? [] : [STILL, ...PRESS];
  const { points } = route(me.position, thing.front ?? thing);
  const next = points.find((point) => distance(point, me.position) > 0.3) ?? thing;
  const gap = distance(next, me.position);
  const direction = { x: (next.x - me.position.x) / gap, z: (next.z - me.position.z) / gap };
  const door = me.prompt?.action === 'open' && DOORS.find(({ id }) => id === me.prompt.id);
  return [{ type: 'move', direction, run }, ...(door ? PRESS : [RELEASE])];
}

function bot(player: PlayerId, decide: (me, snapshot: Snapshot, machine) => Order[]): Bot {
  return (snapshot) => {
    const me = snapshot.players.find(({ id }) => id === player);
    if (!me) return [{ type: 'join', player }];
    if (snapshot.phase !== 'playing' || ['dead', 'pinned'].includes(me.activity)) return [];
    const whole = MACHINES.filter((_, i) => snapshot.machines[i].health > 0);
    // Company splits up, each starting on a machine of their own.
    const own = snapshot.players.length > 1 && whole.find((machine) => machine === MACHINES[player - 1]);
    const machine = own || least(whole, (each) => route(me.position, each).length);
    return decide(me, snapshot, machine).map((order) => ({ ...order, player }));
  };
}

/** Runs from machine to machine with the torch on, whatever happens. */
export function careless(player: PlayerId): Bot {
  return bot(player, (me, _snapshot, machine) => goAndUse(me, machine, 'wreck', true));
}

/** Walks in the dark, hides when the ghost is near, and bolts if it has not been fooled. */
export function careful(player: PlayerId): Bot {
  let blown: string | undefined;
  return bot(player, (me, { ghost, players }, machine) => {
    if (me.torch) return [{ type: 'torch', on: false }];
    const gap = distance(me.position, ghost.position);
    if (me.hidingIn) {
      blown = me.hunted ? me.hidingIn : undefined;
      return me.hunted || gap > 12 ? PRESS : [];
    }
    if (!me.hunted && gap > 9) return goAndUse(me, machine, 'wreck', false);
    const free = HIDING_PLACES.filter(
      ({ id }) => id !== blown && !players.some(({ hidingIn }) => hidingIn === id),
    );
    const refuge = least(free, ({ front }) => route(me.position, front).length);
    return goAndUse(me, refuge, 'hide', true);
  });
}

/** Plays a round to its end, or for ten minutes, and records each step's messages. */
export function play(options, bots: Bot[]) {
  const sim = createSim(options);
  const [recording, events] = [[], []];
  sim.events.on('event', (event) => events.push({ ...event, step: recording.length }));
  for (
    let snapshot = sim.snapshot();
    snapshot.phase === 'playing' && snapshot.tick < 36_000;
    snapshot = sim.snapshot()
  ) {
    const messages = bots
      .flatMap((each) => each(snapshot))
      .map((command) => ({ from: command.player, command }));
    for (let i = 0; i < THINK_EVERY; i++) {
      recording.push(i === 0 ? messages : []);
      sim.step(recording.at(-1));
    }
  }
  return { sim, recording, events, end: sim.snapshot() };
}
