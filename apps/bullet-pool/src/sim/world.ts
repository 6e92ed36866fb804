import type { EventBus } from '@tickwork/event-bus';
import type { Random } from '@tickwork/replay/math';
import type { Pools } from './pools';
import type { Kind, State } from './state';

/** Everything that happens in the game. */
export interface GameEvents {
  fired: void;
  /** The pool was full, and gave no bullet. */
  refused: void;
  /** The pool was full, and took back its oldest bullet. */
  recycled: void;
  /** The pool was full, and threw this message. */
  jammed: string;
  /** `points` is 0 in a storm and after the round. */
  hit: { kind: Kind; points: number; x: number; z: number };
  decided: 'won' | 'lost';
  ended: 'won' | 'lost';
}

/** What the rules work on. */
export interface World {
  state: State;
  pools: Pools;
  random: Random;
  bus: EventBus<GameEvents>;
}
