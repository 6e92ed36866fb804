import { type GroundPoint, STEP } from '@tickwork/demo-kit/sim';
import { type Agent, type Crowd, createCrowd, type NavMesh } from '@tickwork/navmesh-movement';
import { DOOR, GHOST } from '../settings';

/** Where a ghost stands, and the way it looks. */
export interface Pose {
  position: GroundPoint;
  heading: number;
}

/** The ghost's legs: a crowd of one, since it steps aside for nobody. */
export class Body {
  readonly crowd: Crowd;
  readonly agent: Agent;

  constructor(floor: NavMesh, { position, heading }: Pose) {
    this.crowd = createCrowd(floor);
    this.agent = this.crowd.add({
      position: { ...position, y: 0 },
      heading,
      turnRate: GHOST.turnRate,
      closedGates: 'wait',
    });
  }

  /** The closed door that it has walked up to, if any. */
  get doorReached(): string | undefined {
    const ahead = this.agent.gateAhead;
    return ahead && ahead.distance <= DOOR.stopWithin ? ahead.gate : undefined;
  }

  /** May be called in every step: only a new destination costs a search. */
  moveTo({ x, z }: GroundPoint, speed: number): void {
    const { destination } = this.agent;
    this.agent.speed = speed;
    if (destination?.x !== x || destination.z !== z) this.agent.moveTo({ x, y: 0, z });
  }

  step(): void {
    this.crowd.update(STEP);
  }
}
