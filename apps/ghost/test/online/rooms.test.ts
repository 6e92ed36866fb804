import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Client, Protocol } from '@colyseus/sdk';
import { createReplay } from '@tickwork/replay';
import { expect, onTestFinished, test, vi } from 'vitest';
import { enter, wordsForClose } from '../../src/client/enter';
import type { Session } from '../../src/client/session';
import { VERSION, WORDS } from '../../src/net/contract';
import { readOptions } from '../../src/server/options';
import { RULES } from '../../src/sim/protocol';
import { IDLE } from '../../src/sim/seat';
import { PLAYER } from '../../src/sim/settings';
import { createSim } from '../../src/sim/sim';
import { arrange, hold, roomOf, serve } from './local';
import { relay, until } from './wire';

const { url, options, make, join } = await serve('--max-rooms=3');
const EAST = { ...IDLE, direction: { x: 1, z: 0 } };
const names = (session: Session) => session.snapshot().players.map(({ name }) => name);
const closing = ({ room }: Session) =>
  new Promise((resolve) => room.onLeave((code) => resolve(wordsForClose(code))));
const post = (body: string) =>
  fetch(`${url}/matchmake/create/friends`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });

test('four meet by code, a fifth is told that it is full, and a seat that is left is free', async () => {
  const ada = await make();
  expect(ada.room.roomId).toMatch(/^[2-9A-Z]{8}$/);
  const ben = await enter(url, { code: ` ${ada.room.roomId.toLowerCase()}`, name: ' <b>Ben\u202e\n' });
  await Promise.all([join(ada, '__proto__'), join(ada, '__proto__')]);
  await expect(join(ada)).rejects.toThrow(WORDS.full);
  await until(() => names(ada).length === 4);
  expect(names(ada)).toEqual(['Ada', '<b>Ben', '__proto__', '__proto__']);
  await ben.room.leave();
  expect((await join(ada, 'Eve')).me).toBe(2);
});

test('a quick match fills a public room and never a private one, and the rooms have a limit', async () => {
  const ada = await make();
  const quick = () => enter(url, { room: 'quick', name: 'Q' });
  const [first, second] = [await quick(), await quick()];
  expect(second.room.roomId).toBe(first.room.roomId);
  expect(first.room.roomId).not.toBe(ada.room.roomId);
  await make();
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  await expect(make()).rejects.toThrow(WORDS.busy);
  expect(await (await fetch(`${url}/health`)).json()).toMatchObject({ ready: true, rooms: 3, players: 4 });
  await roomOf(ada).disconnect();
  await make();
});

test('each way of not getting in has its words', async () => {
  for (const code of ['AAAAAAAA', '', '../x'])
    await expect(enter(url, { code, name: 'A' })).rejects.toThrow(WORDS.noRoom);
  for (const name of [' ', 'x'.repeat(17), 7]) await expect(make(name)).rejects.toThrow(WORDS.name);
  await expect(new Client(url).create('friends', { version: '0.1', name: 'A' })).rejects.toThrow(
    WORDS.version,
  );
  expect((await post(JSON.stringify({ version: VERSION, name: 'A', more: 'x'.repeat(2000) }))).status).toBe(
    413,
  );
  expect((await post('{')).status).toBe(400);
  const gone = await relay(url);
  gone.close();
  await expect(make('A', gone.url)).rejects.toThrow(WORDS.unreachable);
});

test('a broken line mends by itself, and a reload comes back to the same seat', async () => {
  const ada = await make();
  const line = await relay(url);
  onTestFinished(line.close);
  const ben = await join(ada, 'Ben', line.url);
  const first = ben.room.reconnectionToken;
  line.cut();
  await until(() => ben.room.reconnectionToken !== first);
  for (let i = 0; i < 10; i++) ben.act(EAST);
  await until(() => ben.input.pendingCount === 0);
  ben.room.reconnection.enabled = false;
  line.cut();
  await until(() => ada.snapshot().players[1].away);
  const back = await enter(url, { token: ben.room.reconnectionToken });
  expect(back.snapshot().players[1]).toMatchObject({ id: back.me, name: 'Ben', away: false });
  expect(back.own.state.x).toBeCloseTo(-3.3 + (10 * PLAYER.walk) / 60, 4);
});

test('one who drops is still hunted, and loses the seat when its time is up', async () => {
  expect(readOptions([]).keepSeat).toBe(30);
  options.keepSeat = 1;
  const ada = await make();
  const ben = await join(ada);
  const room = hold(roomOf(ada));
  arrange(room, (parts) => {
    Object.assign(parts.ghost, createSim({ seed: 1 }).save().parts.ghost);
    Object.assign(parts.world.players[1], { position: { x: 14, z: -7.5 }, grace: 0 });
  });
  const drop = room.onDrop.bind(room);
  let whileAway: unknown;
  room.onDrop = (...args) => {
    drop(...args);
    for (let i = 0; i < 180; i++) room.step();
    whileAway = room.match.sim.snapshot().players[1].sanity;
  };
  ben.room.reconnection.enabled = false;
  await ben.room.leave(false);
  await until(() => room.state.players.size === 1);
  expect(whileAway).toBe(0);
  await expect(enter(url, { token: ben.room.reconnectionToken })).rejects.toThrow(WORDS.seatGone);
});

const raw =
  (...bytes: number[]) =>
  ({ room }: Session) =>
    room.connection.send(Uint8Array.from(bytes));
const command =
  (data: unknown) =>
  ({ room }: Session) =>
    room.send('command', data);

test.each([
  ['floods', ({ input }: Session) => Array.from({ length: 1000 }, () => input.send())],
  ['sends junk', raw(31, 255, 255)],
  ['sends an empty frame', raw()],
  ['sends an input with an unknown field', raw(Protocol.ROOM_INPUT_RELIABLE, 0x80 | 9, 1)],
  ['sends a message that is cut short', raw(Protocol.ROOM_DATA, 0xdb, 255)],
  ['sends too much at once', command('x'.repeat(300))],
  ['sends a command that cannot be read', command({ type: 'restart', player: 2, kind: 'banshee' })],
  ['moves by command', command({ type: 'move', player: 2, direction: { x: 1, z: 0 } })],
  ['speaks for another seat', command({ type: 'restart', player: 1 })],
])('a client that %s is cut off, and the other loses no step', async (_, misbehave) => {
  const ada = await make();
  const ben = await join(ada);
  const room = hold(roomOf(ada));
  const { tick } = room.match.sim.snapshot();
  const closed = closing(ben);
  for (let i = 0; i < 15; i++) ada.act(EAST);
  misbehave(ben);
  for (let i = 0; i < 15; i++) ada.act(EAST);
  expect([WORDS.cutOff, WORDS.lost]).toContain(await closed);
  await until(() => room.inputs.get(ada.room.sessionId).size === 30 && room.state.players.size === 1);
  for (let i = 0; i < 30; i++) room.step();
  const position = { x: expect.closeTo(-4.5 + (30 * PLAYER.walk) / 60, 6), z: 8.5 };
  expect(room.match.sim.snapshot()).toMatchObject({
    round: 1,
    tick: tick + 30,
    players: [{ id: 1, position }],
  });
  await expect(enter(url, { token: ben.room.reconnectionToken })).rejects.toThrow(WORDS.seatGone);
});

test('only the host starts a round, on the navmesh that the room has', async () => {
  const ada = await make();
  const ben = await join(ada);
  const room = roomOf(ada);
  ben.restart({ difficulty: 1 });
  ben.act(EAST);
  await until(() => ben.input.pendingCount === 0);
  expect(room.match.sim.snapshot().round).toBe(1);
  ada.restart({ kind: 'lurker' });
  await until(() => ben.snapshot().round === 2);
  expect(ben.snapshot()).toMatchObject({ difficulty: 0.3, ghost: { kind: 'lurker' } });
});

test('a room that throws ends alone, and leaves its recording', async () => {
  const [ada, ben] = [await make(), await make()];
  const closed = closing(ada);
  const { match } = roomOf(ada);
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const told = vi.spyOn(console, 'info');
  match.sim.events.on('event', ({ type }) => {
    if (type === 'torch') throw new Error('Short circuit');
  });
  ada.act({ ...IDLE, pressedTorch: true });
  expect(await closed).toBe(WORDS.fault);
  await until(() => told.mock.calls.some(([text]) => String(text).includes('Its recording')));
  const [file] = readdirSync(options.recordings);
  const text = gunzipSync(readFileSync(joinPath(options.recordings, file))).toString();
  expect(createReplay(createSim({ seed: 0 }), text, RULES).failures).toMatchObject([
    { input: [{ command: { type: 'torch' } }], message: expect.stringContaining('Short circuit') },
  ]);
  ben.act(EAST);
  await until(() => ben.input.pendingCount === 0);
});

test('the server listens on loopback with its inspector off, unless told otherwise', () => {
  expect(readOptions([])).toMatchObject({ host: '127.0.0.1', inspector: false });
  expect(() => readOptions(['--max-rooms=many'])).toThrow('--max-rooms');
  expect(() => readOptions(['--host=0.0.0.0'], { REDIS_URL: 'redis://127.0.0.1' })).toThrow(
    '--public-address',
  );
});
