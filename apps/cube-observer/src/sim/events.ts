import type { GroundPoint } from '@tickwork/demo-kit/sim';
import type { EventBus } from '@tickwork/event-bus';
import type { CubeColor } from './level';

/** Everything that happens in the game. Levels count from 1. */
export interface GameEvents {
  clicked: GroundPoint;
  touched: CubeColor;
  scored: { change: number; total: number };
  goldAppeared: void;
  stateChanged: { from: string; to: string; reason: string };
  levelStarted: number;
  levelEnded: number;
  gameEnded: void;
}

/** The game's one bus. */
export type GameBus = EventBus<GameEvents>;
