import { defineMachine } from '@tickwork/interface-fsm';
import { fade } from '../ghost/fading';
import type { Ghost } from '../ghost/ghost';
import type { GhostKind } from '../ghost/kind';
import { WIDOW } from '../settings';
import { Attack } from '../states/attack';
import { Chase } from '../states/chase';
import { Door } from '../states/door';
import { Search } from '../states/search';
import { HUNTING } from '../states/transitions';
import { Wander } from '../states/wander';

/** The first kind. */
export const widow: GhostKind = {
  id: 'widow',
  name: 'The Widow',
  description: 'She is faster than you, and feels you through walls. A closed door holds her for a moment.',
  settings: WIDOW,
  brain: defineMachine<Ghost, 'wander' | 'chase' | 'attack' | 'door' | 'search'>({
    initial: 'wander',
    states: {
      wander: new Wander(),
      chase: new Chase(),
      attack: new Attack(),
      door: new Door(),
      search: new Search(),
    },
    transitions: [
      ...HUNTING,
      { from: ['wander', 'chase', 'search'], to: 'door', manual: true, reason: 'closed door' },
      { from: 'door', to: 'chase', manual: true, reason: 'opened' },
      { from: 'door', to: 'wander', manual: true, reason: 'opened' },
    ],
  }),
  onDoor: (ghost) => ghost.brain.change('door', 'closed door'),
  onVisibility: fade,
  onLoseTarget: ({ world }) => world.random() >= world.state.difficulty,
};
