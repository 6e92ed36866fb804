// A small game with one of everything, for the page that the tests drive.
import { createEventBus } from '@tickwork/event-bus';
import { defineMachine } from '@tickwork/interface-fsm';
import { createCrowd, createMeshEditor, createNavMesh } from '@tickwork/navmesh-movement';
import { createNpcWorld } from '@tickwork/npc-schedule';
import { createPool } from '@tickwork/object-pool';
import { createAgentEye, createSenses } from '@tickwork/perception';
import { dataPart, defineSave, machinePart, poolPart } from '@tickwork/save-game';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createRegistry, defineSingleton } from '@tickwork/singleton-registry';
import { createClock } from '@tickwork/time-tracker';

export const at = (x, z) => ({ x, y: 0, z });

export function createFloor(width, depth) {
  return createNavMesh({
    positions: [0, 0, 0, 0, 0, depth, width, 0, depth, width, 0, 0],
    polygons: [[0, 1, 2, 3]],
  });
}

const brain = defineMachine({
  initial: 'patrol',
  states: {
    patrol: {
      update: ({ agent }) => agent.status !== 'moving' && agent.moveTo(at(agent.position.x > 7 ? 2 : 12, 3)),
    },
    chase: { update: ({ agent, senses }) => agent.moveTo(senses.recall('thief').position) },
  },
  transitions: [
    { from: 'patrol', to: 'chase', when: ({ senses }) => senses.canSense('thief'), reason: 'saw the thief' },
    { from: 'chase', to: 'patrol', when: ({ senses }) => !senses.recall('thief'), reason: 'gave up' },
  ],
});

const TheWeather = defineSingleton('weather', () => ({}));
const TheAlmanac = defineSingleton('almanac', (get) => get(TheWeather), { perScope: true });

function createVillage() {
  const mesh = createFloor(24, 14);
  const editor = createMeshEditor(mesh, { agentRadius: 0.4 });
  editor.setObstacle('cart', { centre: at(7, 7), size: { x: 4, y: 2, z: 1.5 }, heading: 0.4 });
  editor.setGate('toll', { centre: at(17, 7), size: { x: 0.5, y: 2, z: 16 } });
  const crowd = createCrowd(mesh);
  const thief = crowd.add({ position: at(3, 12) });
  const carter = crowd.add({ position: at(13, 12), closedGates: 'wait' });
  const guards = [2, 11].map((x, i) => {
    const agent = crowd.add({ position: at(x, 3), speed: 1.5 });
    const guard = {
      name: ['Ann', 'Bob'][i],
      agent,
      senses: createSenses({ sight: { range: 5, fieldOfView: 2 }, memory: 2 }),
    };
    return Object.assign(guard, { machine: brain.start(guard), eye: createAgentEye(agent, { height: 0 }) });
  });
  const clock = createClock({ start: '08:00', minutesPerSecond: 2 });
  const map = createSceneGraph({
    scenes: ['lane', 'square'],
    doors: [{ id: 'arch', from: 'lane', fromAt: at(10, 0), to: 'square', toAt: at(-10, 0) }],
  });
  const world = createNpcWorld({
    clock,
    map,
    facts: { rain: false, coins: 0 },
    places: {
      hut: { scene: 'lane', position: at(-6, 3) },
      stall: { scene: 'square', position: at(4, -5) },
      inn: { scene: 'square', position: at(6, 6) },
    },
    npcs: {
      ada: {
        home: 'hut',
        schedule: [
          { at: '09:00', go: 'stall', do: 'sell', when: { rain: false } },
          { at: '18:00', go: 'inn', do: 'drink' },
        ],
      },
      cy: { home: 'inn' },
    },
  });
  const bus = createEventBus();
  const state = { bells: 0 };
  bus.on('bell', () => state.bells++, { label: 'belfry' });
  clock.every({ minutes: 5 }, () => bus.emit('bell', { hour: clock.now.hour }), { label: 'chime' });
  const sparks = createPool({ create: () => ({ age: 0 }), reset: (spark) => (spark.age = 0) });
  const registry = createRegistry();
  registry.scope('day').get(TheAlmanac);
  return { mesh, editor, crowd, thief, carter, guards, clock, map, world, bus, sparks, registry, state };
}

function step(game, { x = 0, z = 0, cart = false } = {}) {
  const dt = 1 / 60;
  game.thief.moveBy(at(x, z));
  if (cart) game.carter.moveTo(at(22, 12));
  for (const { senses, eye, machine } of game.guards) {
    senses.update(dt, eye, [{ id: 'thief', position: game.thief.position }]);
    machine.update(dt);
  }
  game.crowd.update(dt);
  game.clock.update(dt);
  game.sparks.acquire();
  for (const spark of game.sparks) if (++spark.age > 3) game.sparks.release(spark);
}

export function createSim() {
  const parts = ({ mesh, crowd, guards, clock, map, world, sparks, state }) => ({
    mesh,
    crowd,
    ...Object.fromEntries(guards.map((guard) => [`${guard.name}'s senses`, guard.senses])),
    ...Object.fromEntries(guards.map((guard) => [guard.name, machinePart(guard, 'machine', brain)])),
    clock,
    map,
    world,
    sparks: poolPart(sparks),
    state: dataPart(state),
  });
  return defineSave({ name: 'village', version: 1, create: createVillage, parts }).createSim(step);
}
