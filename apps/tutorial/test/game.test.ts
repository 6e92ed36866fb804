import { createFixedLoop } from '@tickwork/time-tracker';
import { expect, test } from 'vitest';
import { createGame, type Game, type Input, step } from '../src/game';
import { createLevel } from '../src/level';
import { savesFor } from '../src/save';

const level = createLevel();
const saves = savesFor(level);

/** Holds a direction for some seconds; `shoot` and `sleep` go to the first step only. */
function play(game: Game, seconds: number, { x = 0, z = 0, ...presses }: Partial<Input> = {}): void {
  for (let i = 0; i < seconds * 60; i++) step(game, i === 0 ? { x, z, ...presses } : { x, z }, 1 / 60);
}

/** Takes the gem behind the guard's back, and walks into his sight. */
function stealAndBeSeen(): Game {
  const game = createGame(level);
  play(game, 4, { x: 1 });
  play(game, 1.25, { z: -1 });
  play(game, 0.25, { x: 1 });
  play(game, 0.25, { x: -1 });
  play(game, 0.75, { z: 1 });
  play(game, 0.5);
  return game;
}

test('paths go round the wall, through its gap', () => {
  const path = level.mesh.findPath({ x: -1, y: 0, z: 6 }, { x: 3, y: 0, z: 6 });
  expect(path.status).toBe('complete');
  expect(path.length).toBeGreaterThan(10);
});

test('the guard chases and catches a thief whom he sees', () => {
  const game = stealAndBeSeen();
  expect([game.stage, game.machine.current]).toEqual(['carrying', 'chase']);
  play(game, 3);
  expect(game.stage).toBe('caught');
});

test.each([
  { x: 4, z: 7.5, seen: true },
  { x: 4.1, z: 4, seen: false },
])('a crate hides the player from a guard who looks at it: %o', ({ x, z, seen }) => {
  const game = createGame(level);
  game.player.warp({ x, y: 0, z });
  game.guard.agent.warp({ x: 8.5, y: 0, z: 5 });
  game.guard.agent.stop();
  game.guard.agent.face(game.player.position);
  play(game, 0.5);
  expect(game.machine.current).toBe(seen ? 'chase' : 'patrol');
});

test('the guard gives up once he has forgotten the player', () => {
  const game = stealAndBeSeen();
  game.player.warp({ x: -11, y: 0, z: 7 });
  play(game, 3.5);
  expect(game.machine.current).toBe('patrol');
});

test('a bullet stuns the guard, and the gem can then be sold', () => {
  const game = stealAndBeSeen();
  play(game, 0.5, { shoot: true });
  expect([game.machine.current, game.bullets.active]).toEqual(['stunned', 0]);
  play(game, 0.5, { x: -1, z: 1 });
  play(game, 2.75, { x: -1 });
  play(game, 0.75, { z: 1 });
  expect(game.stage).toBe('sold');
});

test('endless fire makes no more bullets', () => {
  const game = createGame(level);
  for (let shot = 0; shot < 200; shot++) play(game, 1 / 60, { shoot: true });
  expect(game.bullets.made).toBe(16);
  play(game, 1.1);
  expect(game.bullets.active).toBe(0);
});

test('Mara buys only at her counter, and comes back after a sleep', () => {
  const game = createGame(level);
  game.shop.clock.skipTo('20:00');
  game.stage = 'carrying';
  game.player.warp({ x: -5.5, y: 0, z: 2.5 });
  play(game, 1);
  expect([game.shop.world.where('mara').status, game.stage]).toEqual(['offstage', 'carrying']);
  play(game, 6, { sleep: true });
  expect(game.stage).toBe('sold');
});

test('a game loaded in mid-chase, with a bullet in the air, goes on the same', () => {
  const game = stealAndBeSeen();
  play(game, 0.05, { shoot: true });
  const loaded = saves.load(saves.save(game));
  expect([loaded.machine.current, loaded.bullets.active]).toEqual(['chase', 1]);
  for (const each of [game, loaded]) play(each, 4, { x: -1 });
  expect(saves.save(loaded)).toEqual(saves.save(game));
});

test('the game is the same at 30 and 144 fps', () => {
  const [slow, fast] = [30, 144].map((fps) => {
    const game = createGame(level);
    const loop = createFixedLoop({ fixedUpdate: (dt) => step(game, { x: 1, z: 0 }, dt) });
    for (let frame = 0; frame < 8 * fps; frame++) loop.advance(1 / fps);
    return saves.save(game);
  });
  expect(fast).toEqual(slow);
});
