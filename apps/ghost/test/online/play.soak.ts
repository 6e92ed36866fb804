import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { distance } from '@tickwork/demo-kit/sim';
import { createReplay, hashState } from '@tickwork/replay';
import { createRandom } from '@tickwork/replay/math';
import { expect, onTestFinished, test } from 'vitest';
import { VIEW_RANGE } from '../../src/server/knowledge';
import { RULES } from '../../src/sim/protocol';
import { IDLE } from '../../src/sim/seat';
import { createSim } from '../../src/sim/sim';
import { watchedBy } from '../../src/sim/watched';
import { careful } from '../bots';
import { playOnline } from './bot';
import { arrange, hold, roomOf, serve } from './local';
import { relay, until } from './wire';

const { url, options, make, join } = await serve('--max-rooms=1');
const FRAME = 1000 / 60;

test('with 150 ms of round trip and jitter, a move shows in the next frame, and is hardly corrected', async () => {
  const random = createRandom(1);
  const line = await relay(url, () => random.float(45, 105));
  onTestFinished(line.close);
  const ada = await make('Ada', line.url);
  const ben = await join(ada);
  arrange(roomOf(ada), ({ world }) => Object.assign(world.players[0], { grace: 3600 }));
  const shown = () => ada.snapshot().players[0].position;
  const exact = () => ({ x: ada.own.state.x, z: ada.own.state.z });

  let now = performance.now();
  ada.tick(now);
  const start = shown();
  ada.act({ ...IDLE, direction: { x: 1, z: 0 } });
  now += FRAME;
  ada.tick(now);
  expect([shown().x - start.x, ada.input.lastProcessed]).toEqual([expect.closeTo(2.8 / 60, 3), 0]);

  // At random through the foyer, into its walls and furniture.
  let [intent, worst, between] = [IDLE, 0, 0];
  for (let frame = 0; ada.input.sentCount < 600 || ada.input.pendingCount > 0; frame++) {
    if (frame % 25 === 0)
      intent = { ...IDLE, direction: { x: random.int(-1, 1), z: random.int(-1, 1) }, run: random() < 0.7 };
    if (ada.input.sentCount < 600) ada.act(intent);
    await sleep(FRAME);
    const predicted = exact();
    now += FRAME;
    ada.tick(now);
    worst = Math.max(worst, distance(predicted, exact()));
    ben.tick();
    if (distance(ben.snapshot().players[0].position, ben.room.state.players.get(ada.room.sessionId)) > 0.01)
      between++;
  }
  console.log(`The worst of ${ada.own.reconcileSeq} corrections was ${worst} m.`);
  expect(worst).toBeLessThan(0.1);
  expect(distance(exact(), roomOf(ada).match.sim.snapshot().players[0].position)).toBeLessThan(0.001);
  // The other player draws her between the places that the server sends.
  expect(between).toBeGreaterThan(0);
});

test("the server's recording of a match replays to its final hash, also on a navmesh that was used before", async () => {
  options.recordAll = true;
  const ada = await make();
  const [ben, cy] = [await join(ada), await join(ada, 'Cy')];
  const room = roomOf(ada);
  const seen = new Set();
  room.match.sim.events.on('event', ({ type }) => seen.add(type));
  const bots = [ada, ben, cy].map(playOnline);
  const clock = setInterval(() => bots.map((play) => play()), FRAME);
  onTestFinished(() => clearInterval(clock));
  await until(() => seen.has('doorOpened'));
  bots.pop();
  await cy.room.leave();
  ada.restart({ kind: 'lurker' });
  await until(() => seen.has('machineHit') || seen.has('died'));
  await room.disconnect();

  const file = readFileSync(joinPath(options.recordings, `ghost-${room.roomId}.recording.json.gz`));
  const sim = createSim({ seed: 0 });
  const replay = createReplay(sim, gunzipSync(file).toString(), RULES);
  while (replay.step());
  expect([replay.tick, hashState(sim.save())]).toEqual([
    room.match.recorder.tick,
    hashState(room.match.sim.save()),
  ]);
});

/** Whether both coordinates are in the bytes, as Colyseus's state writes numbers or as its messages do. */
function holds(bytes: Buffer, { x, z }): boolean {
  return (['writeFloatLE', 'writeDoubleLE', 'writeFloatBE', 'writeDoubleBE'] as const).some((write) =>
    [x, z].every((value) => {
      const number = Buffer.alloc(8);
      return bytes.includes(number.subarray(0, number[write](value)));
    }),
  );
}

/** Plays a round of four, and searches every byte that the first is sent for the places where the ghost was. */
async function eavesdrop() {
  const line = await relay(url);
  onTestFinished(line.close);
  const ada = await make('Ada', line.url);
  const others = [await join(ada), await join(ada), await join(ada)];
  const room = hold(roomOf(ada));
  const { match } = room;
  match.sim.restore(createSim({ seed: 3 }).save());
  room.patchRate = 1e9;
  const bots = [1, 2, 3, 4].map(careful);
  const key = ({ x, z }) => `${Math.fround(x)} ${Math.fround(z)}`;
  const [unseen, known] = [new Map(), new Set()];
  const found = { seen: 0, seenByOthers: 0, inState: 0, messages: new Set() };
  ada.room.onMessage('mind', () => found.messages.add('mind'));

  for (let now = match.sim.snapshot(); now.phase === 'playing' && now.tick < 3600; ) {
    for (const command of bots.flatMap((bot) => bot(now))) match.send(command.player, command);
    const places = [1, 2, 3].map(() => {
      match.step();
      now = match.sim.snapshot();
      return now.ghost.position;
    });
    room.broadcastPatch();
    while ([ada, ...others].some(({ room }) => room.state.tick !== now.tick)) await sleep(0);
    const isNear = (point) =>
      watchedBy(now, 1).some(({ position }) => distance(position, point) <= VIEW_RANGE);
    const isSeen = now.ghost.opacity > 0 && isNear(now.ghost.position);
    // A footprint nearby is a clue that the game means to give.
    for (const { position } of now.prints) if (isNear(position)) known.add(key(position));
    for (const place of places) isSeen ? known.add(key(place)) : unseen.set(key(place), place);

    const sent = [...ada.room.state.players.values()].flatMap((player) => player.known?.ghost ?? []);
    if (isSeen)
      found.seen += Number(
        sent.length === 1 && holds(Buffer.concat(line.received.slice(-4)), now.ghost.position),
      );
    else {
      found.inState += sent.length;
      found.seenByOthers += Number(others.some((other) => other.snapshot().ghost.opacity > 0));
    }
  }
  const bytes = Buffer.concat(line.received);
  const secrets = [...unseen].filter(([name, { x }]) => !known.has(name) && !Number.isInteger(x * 8));
  const words = ['path', 'memories', 'rays', 'stateChanged', 'ghostHeard', 'wander', 'search'];
  return {
    ...found,
    secrets: secrets.length,
    leaks: secrets.filter(([, place]) => holds(bytes, place)).length,
    words: words.filter((word) => bytes.includes(word)),
  };
}

test('nothing that a client is sent holds the unseen ghost, its path or its memories', async () => {
  const found = await eavesdrop();
  console.log(found);
  expect(found).toMatchObject({ leaks: 0, inState: 0, words: [], messages: new Set() });
  for (const count of [found.secrets, found.seen, found.seenByOthers]) expect(count).toBeGreaterThan(20);
});

test('with the inspector on, the same search finds them', async () => {
  options.inspector = true;
  const { leaks, words } = await eavesdrop();
  expect(leaks).toBeGreaterThan(20);
  expect(words).toEqual(expect.arrayContaining(['path', 'memories']));
});
