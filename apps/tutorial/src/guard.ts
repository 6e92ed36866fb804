import { defineMachine } from '@tickwork/interface-fsm';
import type { Agent } from '@tickwork/navmesh-movement';
import { createAgentEye, createSenses, type Eye, type Senses } from '@tickwork/perception';
import type { Level } from './level';

/** What the guard's states work on. */
export interface Guard {
  agent: Agent;
  eye: Eye;
  senses: Senses;
}

/** The two ends of the guard's beat. */
export const POSTS = [
  { x: 8.5, y: 0, z: -3 },
  { x: 8.5, y: 0, z: 5 },
];

/** Gives an agent eyes that the level's walls can block. */
export function createGuard(agent: Agent, { blocked }: Level): Guard {
  const senses = createSenses({ sight: { range: 7, fieldOfView: 1.8 }, alertRange: 1.5, memory: 3, blocked });
  return { agent, eye: createAgentEye(agent, { height: 1.5 }), senses };
}

/** Looks for the player, from eye to chest: a ray between feet would graze the ground. */
export function look({ eye, senses }: Guard, player: Agent, dt: number): void {
  senses.update(dt, eye, [{ id: 'player', position: { ...player.position, y: 1 } }]);
}

/** Patrols, runs to where the player was last seen, and gives up when that memory fades. */
export const brain = defineMachine<Guard, 'patrol' | 'chase' | 'stunned'>({
  initial: 'patrol',
  states: {
    patrol: {
      enter({ agent }) {
        agent.speed = 1.5;
        agent.moveTo(POSTS[1]);
      },
      update({ agent }) {
        if (agent.status === 'arrived') agent.moveTo(POSTS[agent.position.z > 0 ? 0 : 1]);
      },
    },
    chase: {
      enter: ({ agent }) => (agent.speed = 3.6),
      update({ agent, senses }) {
        const memory = senses.recall('player');
        if (memory) agent.moveTo({ ...memory.position, y: 0 });
      },
    },
    stunned: { enter: ({ agent }) => agent.stop() },
  },
  transitions: [
    {
      from: 'patrol',
      to: 'chase',
      when: ({ senses }) => senses.canSense('player'),
      reason: 'noticed the thief',
    },
    {
      from: 'chase',
      to: 'patrol',
      when: ({ senses }) => !senses.recall('player'),
      reason: 'forgot the thief',
    },
    { from: 'stunned', to: 'patrol', after: 3 },
  ],
});
