import { type Agent, type Crowd, pointAlong, type Vec3 } from '@tickwork/navmesh-movement';

/** Metres from one customer to the next: a little more than their width. */
const GAP = 1.1;

/** Plain data, so that a queue is its own save. Add an agent's id to `coming` to join, and take it out of either list to leave. */
export interface Queue {
  waiting: number[];
  coming: number[];
  /** By id: the place in the line to which each was last sent. */
  places: Record<number, number>;
}

/** Keeps a queue on `line`, which starts at the counter. Returns the customer who stands there, if any. */
export function updateQueue(queue: Queue, line: Vec3[], crowd: Crowd): Agent | undefined {
  const agentsOf = (ids: number[]): Agent[] => ids.flatMap((id) => crowd.get(id) ?? []);
  const [waiting, coming] = [agentsOf(queue.waiting), agentsOf(queue.coming)];

  const places: Queue['places'] = {};
  for (const [index, agent] of [...waiting, ...coming].entries()) {
    const place = Math.min(index, waiting.length); // all who are coming head for the back
    if (queue.places[agent.id] !== place) agent.moveTo(pointAlong(line, place * GAP));
    places[agent.id] = place;
  }

  // A place is earned by getting there, so one who is far away holds nobody up.
  const newcomer = coming.findIndex(({ status }) => status === 'arrived');
  if (newcomer >= 0) waiting.push(...coming.splice(newcomer, 1));
  Object.assign(queue, { waiting: waiting.map(({ id }) => id), coming: coming.map(({ id }) => id), places });
  return waiting[0]?.status === 'arrived' ? waiting[0] : undefined;
}
