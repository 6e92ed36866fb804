import type { Agent, Crowd } from '@tickwork/navmesh-movement';
import { Dots } from './dots';
import { circle, fill, isNear, type Pen, stroke, trace } from './map-view';

/** More agents than this in view are dots. */
const MOST_DISCS = 300;
/** In canvas pixels. */
const LEAST_RADIUS = 4;

export const STATUSES = [
  { name: 'moving', color: '#7cc7ee', isTrouble: false },
  { name: 'standing', color: '#d5d9e8', isTrouble: false },
  { name: 'at a gate', color: '#ffb81f', isTrouble: true },
  { name: 'cut off', color: '#c9a4ff', isTrouble: true },
  { name: 'stuck', color: '#ff6b6b', isTrouble: true },
];

/** An agent's place in {@link STATUSES}. */
export function statusOf(agent: Agent): number {
  const { status } = agent;
  if (status === 'moving') return agent.stuck ? 4 : 0;
  if (status === 'blocked') return 2;
  return status === 'unreachable' ? 3 : 1;
}

function drawDisc(pen: Pen, agent: Agent): void {
  const { position, heading } = agent;
  const radius = Math.max(agent.radius, LEAST_RADIUS * pen.pixel);
  circle(pen, position, radius);
  fill(pen, STATUSES[statusOf(agent)].color);
  if (radius < 1.5 * LEAST_RADIUS * pen.pixel) return;
  pen.context.beginPath();
  trace(pen.context, [
    position,
    { x: position.x + Math.sin(heading) * radius, z: position.z + Math.cos(heading) * radius },
  ]);
  stroke(pen, '#14182a', 2);
}

/** Draws the agents on a clear canvas, and returns how many have each status. */
export function drawAgents(pen: Pen, crowds: readonly Crowd[], dots: Dots): number[] {
  const counts = STATUSES.map(() => 0);
  const colors = STATUSES.map(({ color }) => Dots.pack(color));

  const isMany = crowds.reduce((sum, { size }) => sum + size, 0) > MOST_DISCS;
  const inView: Agent[] = [];
  if (isMany) dots.begin(pen);
  for (const crowd of crowds)
    crowd.forEach((agent) => {
      const status = statusOf(agent);
      const { x, z } = agent.position;
      counts[status]++;
      if (isMany) dots.add(x, z, colors[status]);
      if (inView.length <= MOST_DISCS && isNear(pen.view, agent.position, agent.radius)) inView.push(agent);
    });
  if (inView.length > MOST_DISCS) dots.end(pen);
  else for (const agent of inView) drawDisc(pen, agent);
  return counts;
}

/** Draws some agents' routes faintly, and the picked one's with those who hold it up. */
export function drawRoutes(pen: Pen, agents: readonly Agent[], picked: Agent | undefined): void {
  const { context, pixel } = pen;
  context.beginPath();
  for (const agent of agents) trace(context, agent.path());
  stroke(pen, '#7cc7ee80', 1.5);
  if (!picked) return;
  const ring = ({ position, radius }: Agent, color: string): void => {
    circle(pen, position, Math.max(radius, LEAST_RADIUS * pixel) + 4 * pixel);
    stroke(pen, color, 2.5);
  };
  context.beginPath();
  trace(context, picked.path());
  stroke(pen, '#fbfaf5', 3);
  const { destination } = picked;
  if (destination) {
    circle(pen, destination, 5 * pixel);
    fill(pen, '#fbfaf5');
  }
  for (const other of picked.explain().heldUpBy) ring(other, '#ff6b6b');
  ring(picked, '#fbfaf5');
}
