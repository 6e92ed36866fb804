import type { Agent, AgentSettings, AgentStatus, CrowdEvents } from '../api/crowd';
import { Spot } from '../mesh/topology';
import { packNumbers } from './packed';
import { STRIDE } from './waypoints';

/** The kinds of order. */
export const ORDERS = ['none', 'goto', 'follow', 'wander', 'velocity'] as const;
/** The ways to turn when still. */
export const FACINGS = ['none', 'heading', 'point'] as const;
/** The statuses that a body holds. A pause is kept apart, so that it loses nothing. */
export const STATUSES = ['idle', 'moving', 'blocked', 'arrived', 'unreachable'] as const;

/** The fractions that one step hands to the next, at their first values. Those that every step reads come first. */
const KEPT = {
  x: 0,
  z: 0,
  /** The velocity that it chose, before walls and pushes. */
  vx: 0,
  vz: 0,
  radius: 0.5,
  /** The direction and speed that it would take alone. */
  dirX: 0,
  dirZ: 0,
  pace: 0,
  /** Roughly the seconds for which it has got nowhere. */
  stuck: 0,
  /** The seconds left of its right of way at a narrow place. */
  claim: 0,
  y: 0,
  /** Where the last step began or, on a link, where it left the mesh. */
  lastX: 0,
  lastY: 0,
  lastZ: 0,
  height: 2,
  speed: 3.5,
  acceleration: 20,
  turnRate: 10,
  stoppingDistance: 0,
  heading: 0,
  /** How far the last step turned it. */
  turned: 0,
  /** How hard it bears to its right, to get round what was in its way. */
  swerve: 0,
  /** The seconds left for which it gives way at a narrow place, and for how long it has. */
  waiting: 0,
  waited: 0,
  /** The direction that has right of way there, and the room that it takes. */
  laneX: 0,
  laneZ: 0,
  laneWidth: 0,
  /** The point to face; or the heading, in `faceX`. */
  faceX: 0,
  faceZ: 0,
  /** The velocity that it was given. */
  driveX: 0,
  driveZ: 0,
  /** How far a wanderer may go from `home`, or how far from its goal one that has arrived may be pushed. */
  range: 0,
  leastRest: 0,
  mostRest: 0,
  rest: 0,
  timeLeft: 0,
  /** The length of its route beyond `gate`. */
  beyondGate: 0,
  /** How much of its link it has crossed, and how much of that the last step added. */
  progress: 0,
  progressed: 0,
  /** The seconds that it has spent pushing at others who share its goal. */
  crowded: 0,
};

/** The fractions that follow from the others, and are not saved. */
const FRESH = {
  /** The velocity that it wants, and then the one that avoidance allows. */
  wantX: 0,
  wantZ: 0,
  remaining: 0,
  /** The most speed that it may use. */
  top: 0,
  /** The waypoint that it heads for and the way on from there, copied so that most steps need not visit the route. */
  wayX: 0,
  wayZ: 0,
  wayBeyond: 0,
  wayTurn: 0,
  onX: 0,
  onZ: 0,
};

const Numbers = /* @__PURE__ */ (() => packNumbers({ ...FRESH, ...KEPT }))();

/** All that one step hands to the next about an agent, starting with where it stands. */
export class BodyState extends Numbers implements Spot, AgentSettings {
  id = 0;
  /** Whether it is going somewhere of its own accord. */
  walks = false;
  /** Whether it stands and cannot be pushed. */
  firm = false;
  priority = 0;
  order: (typeof ORDERS)[number] = 'none';
  status: Exclude<AgentStatus, 'paused'> = 'idle';
  paused = false;
  /** Whether it may overlap another before it next looks, and whether others changed its velocity when it last did. */
  touching = false;
  hindered = false;
  /** How many of its neighbours, from the nearest on, it may overlap. */
  closeCount = 0;
  polygon = -1;
  lastPolygon = -1;
  facing: (typeof FACINGS)[number] = 'none';

  /** Its route, as waypoints; see waypoints.ts. The array only grows, and starts with room for most routes. */
  route: number[] = Array.from({ length: 8 * STRIDE }, () => 0.5);
  /** The offsets in `route` of the waypoint that it heads for, and past the last. `end` is 0 without a route. */
  leg = 0;
  end = 0;
  /** The offset of the last link's start before it has to stop, or -1. */
  lastLink = -1;
  partial = false;
  searching = false;
  /** Whether walls or agents have put it off its route since that was last checked. */
  strayed = false;
  /** The first closed gate on its route, or -1. */
  gate = -1;
  /** The passage that it is crossing or -1. It already stands at the far end, as far as the mesh is concerned. */
  link = -1;
  timed = false;
  /** Whether it is so late that it passes through others. */
  ghost = false;

  closedGates: AgentSettings['closedGates'] = 'avoid';
  links: AgentSettings['links'] = 'auto';
  readonly goal = new Spot();
  /** Whether the goal only stands in for a point that is far from the mesh. */
  offMesh = false;
  /** Whether it has arrived before, and only walks back after being pushed away. */
  returning = false;
  /** The id of the agent that it follows. */
  target = 0;
  readonly home = new Spot();
  seed = 0;
  /** The narrow place that it claims or waits at, and its rank there; lower goes first. */
  readonly lane = new Spot();
  ticket = 0;

  copy(other: Spot): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    this.polygon = other.polygon;
    return this;
  }

  /** Takes where it stands as the start of its next move. */
  setOut(): void {
    this.lastX = this.x;
    this.lastY = this.y;
    this.lastZ = this.z;
    this.lastPolygon = this.polygon;
  }
}

/**
 * The fields of a saved agent, at their first values. Each is written and checked by its name and type, so numbers stay finite,
 * and a change to {@link BodyState} needs a new version of the format.
 */
export function savedFields(): object {
  return {
    ...KEPT,
    ...Object.fromEntries(Object.entries(new BodyState()).filter(([key]) => Number.isNaN(+key))),
  };
}

/** An agent as the step sees it. But for its neighbours, the fields added here follow from the saved ones. */
export class Body extends BodyState {
  /** Whether it avoids and is avoided. */
  solid = true;
  /** Its place in the world's bodies and in the roster. */
  index = 0;
  /** What it does at the waypoint that it heads for. */
  way: 'corner' | 'link' | 'end' = 'end';
  /** How many neighbours the roster lists for it, or -1 until it has looked. */
  nearCount = -1;
  /** Its public face. */
  agent!: Agent;
  removed = false;
  /** The event to report after this step. */
  news: keyof CrowdEvents | undefined = undefined;
}
