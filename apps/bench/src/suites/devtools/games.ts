// The two games that the devtools watch. They run in the page.
import { createEventBus } from '@tickwork/event-bus';
import { defineMachine } from '@tickwork/interface-fsm';
import { type Agent, createCrowd, createNavMesh } from '@tickwork/navmesh-movement';
import { createNpcWorld, type NpcDefinition, type Place } from '@tickwork/npc-schedule';
import { createSenses, createTargetIndex } from '@tickwork/perception';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const [AGENTS, GUARDS, BLOCKS, BLOCK] = [5000, 100, 22, 10];
const [NPCS, COLUMNS, SCENES] = [10_000, 20, 200];

/** What the devtools are given, and its step. */
export interface Game {
  parts: object;
  step(dt: number): void;
}

const at = (x: number, z: number): Place['position'] => ({ x, y: 0, z });

/** Agents wander among pillars, each with a machine. Some have senses, and a bus tells of each arrival. */
function createPlaza(): Game {
  const side = 3 * BLOCKS + 1;
  const line = (i: number): number => Math.floor(i / 3) * BLOCK + [0, 4, 6][i % 3];
  const positions = Array.from({ length: side * side }, (_, i) => [
    line(i % side),
    0,
    line(Math.floor(i / side)),
  ]).flat();
  const polygons = Array.from({ length: side * side }, (_, i) => i)
    .filter(
      (i) =>
        i % side < side - 1 &&
        i < side * (side - 1) &&
        !((i % side) % 3 === 1 && Math.floor(i / side) % 3 === 1),
    )
    .map((i) => [i, i + side, i + side + 1, i + 1]);
  const crowd = createCrowd(createNavMesh({ positions, polygons }));
  const brain = defineMachine<Agent, 'walk' | 'rest'>({
    initial: 'rest',
    states: { walk: {}, rest: {} },
    transitions: [
      { from: 'rest', to: 'walk', when: ({ status }) => status === 'moving', reason: 'set off' },
      { from: 'walk', to: 'rest', when: ({ status }) => status !== 'moving', reason: 'got there' },
    ],
  });
  const agents = Array.from({ length: AGENTS }, (_, i) =>
    crowd.add({ position: at((i % 71) * 3.1, Math.floor(i / 71) * 3.1) }),
  );
  for (const agent of agents) agent.wander({ radius: 12, rest: [0, 2] });
  const machines = agents.map(brain.start);
  const guards = Array.from({ length: GUARDS }, (_, i) => ({
    agent: agents[(i * AGENTS) / GUARDS],
    senses: createSenses({ sight: { range: 6, fieldOfView: 1.5 }, memory: 1 }),
  }));
  const targets = createTargetIndex();
  const bus = createEventBus();
  crowd.events.on('arrived', (event) => bus.emit('arrived', event));
  return {
    parts: { crowd, machines, guards, bus },
    step(dt) {
      crowd.update(dt);
      for (const machine of machines) machine.update(dt);
      targets.update(agents);
      for (const { agent, senses } of guards) senses.update(dt, agent, targets);
    },
  };
}

/** NPCs with six rows each walk over a grid of scenes, and each has an alarm. */
function createCountry(): Game {
  const clock = createClock({ start: '08:00', minutesPerSecond: 1 });
  const scenes = Array.from({ length: SCENES }, (_, i) => `s${i}`);
  const doors = scenes.flatMap((from, i) => [
    ...((i + 1) % COLUMNS ? [{ from, to: scenes[i + 1], fromAt: at(20, 10), toAt: at(0, 10) }] : []),
    ...(i + COLUMNS < SCENES ? [{ from, to: scenes[i + COLUMNS], fromAt: at(10, 20), toAt: at(10, 0) }] : []),
  ]);
  const places: Record<string, Place> = {};
  for (let i = 0; i < 5 * SCENES; i++)
    places[`p${i}`] = { scene: scenes[Math.floor(i / 5)], position: at((i * 7) % 20, (i * 11) % 19) };
  const npcs: Record<string, NpcDefinition> = {};
  for (let npc = 0; npc < NPCS; npc++) {
    const place = (row: number): string => `p${(npc + row * 13) % (5 * SCENES)}`;
    const schedule = Array.from({ length: 6 }, (_, row) => ({
      at: clock.calendar.formatTime(360 + row * 160 + (npc % 150)),
      go: place(row + 1),
    }));
    npcs[`n${npc}`] = { home: place(0), schedule };
    clock.setAlarm('harvest', { minutes: 100 + npc });
  }
  const world = createNpcWorld({ clock, map: createSceneGraph({ scenes, doors }), places, npcs });
  return { parts: { world, clock, events: world.events }, step: (dt) => clock.update(dt) };
}

/** By the title that the figures get. */
export const GAMES = { '5,000 agents': createPlaza, '10,000 NPCs': createCountry };
