import { ColliderDesc, init, RigidBodyDesc, World } from '@dimforge/rapier3d-deterministic-compat';
import { createCrowd, createMeshEditor, createNavMesh } from '@tickwork/navmesh-movement';
import { checkDeterminism } from '@tickwork/replay';
import { defineSave } from '@tickwork/save-game';
import { expect, test } from 'vitest';
import { addBody, isBlocked, markProp, moveBody, physicsPart } from '../src/physics';
import { apart, at, STEP } from './level';

await init();

/** A porter, a small box in his way, and a crate that is falling onto it farther on. */
function createGame() {
  const floor = { positions: [0, 0, 0, 20, 0, 0, 20, 0, 10, 0, 0, 10], polygons: [[0, 1, 2, 3]] };
  const mesh = createNavMesh({ ...floor, agentRadius: 0.4 });
  const crowd = createCrowd(mesh);
  const porter = crowd.add({ position: at(1, 5), radius: 0.4, speed: 2 });
  porter.moveTo(at(19, 5));
  const world = new World(at(0, 0, -9.81));
  world.createCollider(ColliderDesc.cuboid(50, 0.5, 50).setTranslation(0, -0.5, 0));
  const drop = (half, x, y, z) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x, y, z));
    world.createCollider(ColliderDesc.cuboid(half, half, half), body);
    return body.handle;
  };
  const handles = {
    porter: addBody(world, porter).handle,
    box: drop(0.3, 3, 0.3, 5.4),
    crate: drop(0.8, 13, 3, 5),
  };
  return { editor: createMeshEditor(mesh), crowd, porter, world, handles };
}

// #region step
function step({ crowd, editor, world, handles, porter }) {
  crowd.update(1 / 60);
  moveBody(world.getRigidBody(handles.porter), porter);
  world.step(); // 1/60 s by default
  markProp(editor, 'crate', world.getRigidBody(handles.crate), 1.4);
}
// #endregion step

const saves = defineSave({
  name: 'porter',
  version: 1,
  create: createGame,
  parts: (game) => ({ physics: physicsPart(game), editor: game.editor, crowd: game.crowd }),
  dispose: ({ world }) => world.free(),
});
const placeOf = (game, name) => game.world.getRigidBody(game.handles[name]).translation();
function play(game, seconds) {
  for (let time = 0; time < seconds; time += STEP) step(game);
  return game;
}

test('an agent shoves what is light, and walks round a crate that has come to rest', () => {
  const game = play(createGame(), 12);
  expect(game.porter.status).toBe('arrived');
  expect(apart(placeOf(game, 'porter'), at(19, 5))).toBeLessThan(0.1);
  expect(apart(placeOf(game, 'box'), at(3, 5.4))).toBeGreaterThan(0.2);
  expect(apart(placeOf(game, 'crate'), at(13, 5))).toBeLessThan(0.05);
});

test('the obstacle follows a crate that is knocked away', () => {
  const game = play(createGame(), 12);
  game.world.getRigidBody(game.handles.crate).setLinvel(at(0, 5), true);
  expect(play(game, 0.1).editor.names).toEqual([]);
  const [{ centre }] = play(game, 6).editor.get('crate').shapes;
  expect(centre.z).toBeGreaterThan(6);
  expect(apart(centre, placeOf(game, 'crate'))).toBeLessThan(0.01);
});

test('a crate blocks sight, and a body does not', () => {
  const { world, porter } = play(createGame(), 2);
  const eye = { ...porter.position, y: 1.5 };
  expect(isBlocked(world, eye, at(18, 5, 1))).toBe(true);
  expect(isBlocked(world, eye, at(11, 5, 1))).toBe(false);
});

test('it is the same after a reload', () => {
  const create = () => saves.createSim(step);
  const verdict = checkDeterminism({
    create,
    input: () => ({}),
    steps: 480,
    reloadEvery: 37,
    compareEvery: 20,
  });
  expect(verdict).toEqual({ status: 'same' });
});

test('a snapshot that is damaged is refused', () => {
  const saved = saves.save(createGame());
  for (const physics of [saved.parts.physics.slice(0, 400), '%', 7])
    expect(() =>
      saves.load({ ...saved, parts: { ...saved.parts, physics } }, { ignoreChecksum: true }),
    ).toThrow(/physics/);
});
