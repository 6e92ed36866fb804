import type { Agent, AgentSettings, AgentStatus, CrowdEvents } from '../api/crowd';
import { Spot } from '../mesh/topology';

/** The kinds of order. */
export const ORDERS = ['none', 'goto', 'follow', 'wander', 'velocity'] as const;
/** The ways to turn when still. */
export const FACINGS = ['none', 'heading', 'point'] as const;
/** The statuses that a body holds. A pause is kept apart, so that it loses nothing. */
export const STATUSES = ['idle', 'moving', 'blocked', 'arrived', 'unreachable'] as const;

/**
 * All that one step hands to the next about an agent, starting with where it stands.
 *
 * This is also the save format: every field is written and checked by its name and type, so numbers stay finite, and a change
 * here needs a new version.
 */
export class BodyState extends Spot implements AgentSettings {
  id = 0;
  radius = 0.5;
  height = 2;
  speed = 3.5;
  acceleration = 20;
  turnRate = 10;
  stoppingDistance = 0;
  priority = 0;
  closedGates: AgentSettings['closedGates'] = 'avoid';
  links: AgentSettings['links'] = 'auto';

  /** Where the last step began or, on a link, where it left the mesh. */
  readonly last = new Spot();
  /** The velocity that it chose, before walls and pushes. */
  vx = 0;
  vz = 0;
  /** The direction and speed that it would take alone. */
  dirX = 0;
  dirZ = 0;
  pace = 0;
  heading = 0;
  /** How far the last step turned it. */
  turned = 0;
  facing: (typeof FACINGS)[number] = 'none';
  /** The point to face; or the heading, in `faceX`. */
  faceX = 0;
  faceZ = 0;

  status: Exclude<AgentStatus, 'paused'> = 'idle';
  order: (typeof ORDERS)[number] = 'none';
  paused = false;
  readonly goal = new Spot();
  /** Whether the goal only stands in for a point that is far from the mesh. */
  offMesh = false;
  /** Whether it has arrived before, and only walks back after being pushed away. */
  returning = false;
  /** The id of the agent that it follows. */
  target = 0;
  /** The velocity that it was given. */
  driveX = 0;
  driveZ = 0;
  readonly home = new Spot();
  /** How far a wanderer may go from `home`, or how far from its goal one that has arrived may be pushed. */
  range = 0;
  leastRest = 0;
  mostRest = 0;
  rest = 0;
  seed = 0;
  timed = false;
  timeLeft = 0;
  /** Whether it is so late that it passes through others. */
  ghost = false;

  /** Its route, as waypoints; see waypoints.ts. The array only grows. */
  route: number[] = [];
  /** The offsets in `route` of the waypoint that it heads for, and past the last. `end` is 0 without a route. */
  leg = 0;
  end = 0;
  /** The offset of the last link's start before it has to stop, or -1. */
  lastLink = -1;
  partial = false;
  searching = false;
  /** Whether walls or agents have put it off its route since that was last checked. */
  strayed = false;
  /** The first closed gate on its route or -1, and the length of the route beyond that. */
  gate = -1;
  beyondGate = 0;
  /** The passage that it is crossing or -1. It already stands at the far end, as far as the mesh is concerned. */
  link = -1;
  progress = 0;
  /** How much of `progress` the last step added. */
  progressed = 0;

  /** Whether it is going somewhere of its own accord. */
  walks = false;
  /** Whether it stands and cannot be pushed. */
  firm = false;
  /** Roughly the seconds for which it has got nowhere. */
  stuck = 0;
  /** The seconds that it has spent pushing at others who share its goal. */
  crowded = 0;
  /** Whether it may overlap another before it next looks, and whether others changed its velocity when it last did. */
  touching = false;
  hindered = false;
  /** How hard it bears to its right, to get round what was in its way. */
  swerve = 0;
  /** The seconds left of its right of way at a narrow place, and its rank there; lower goes first. */
  claim = 0;
  ticket = 0;
  /** The seconds left for which it gives way at a narrow place, and for how long it has. */
  waiting = 0;
  waited = 0;
  /** That place, the direction that has right of way, and the room that it takes. */
  readonly lane = new Spot();
  laneX = 0;
  laneZ = 0;
  laneWidth = 0;
}

/** An agent as the step sees it. But for `near`, the fields added here are worked out afresh in each step. */
export class Body extends BodyState {
  /** Its public face. */
  agent!: Agent;
  removed = false;
  /** Its nearest neighbours, nearest first, in the first `nearCount` places. The count is -1 until it has looked. */
  readonly near: Body[] = [];
  nearCount = -1;
  /** The event to report after this step. */
  news: keyof CrowdEvents | undefined = undefined;
  /** The velocity that it wants, and then the one that avoidance allows. */
  wantX = 0;
  wantZ = 0;
  /** The most speed that it may use. */
  top = 0;
  remaining = 0;
  /** Whether it avoids and is avoided. */
  solid = true;
}
