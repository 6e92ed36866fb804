import type { Transition } from '@tickwork/interface-fsm';
import type { Ghost } from '../ghost/ghost';

/** The changes that Wander, Chase, Attack and Search make, declared for the inspector's diagram. */
export const HUNTING: readonly Transition<Ghost, 'wander' | 'chase' | 'attack' | 'search'>[] = [
  { from: ['wander', 'search'], to: 'chase', manual: true, reason: 'sensed' },
  { from: 'wander', to: 'search', manual: true, reason: 'noise' },
  { from: 'chase', to: 'attack', manual: true, reason: 'in reach' },
  { from: 'chase', to: 'search', manual: true, reason: 'lost' },
  { from: 'chase', to: 'wander', manual: true, reason: 'gone' },
  { from: 'attack', to: 'chase', manual: true, reason: 'done' },
  { from: 'search', to: 'wander', manual: true, reason: 'gave up' },
];
