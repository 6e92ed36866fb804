// A crowd's agent in words.
import type { Agent } from '@tickwork/navmesh-movement';
import { formatPoint, round } from '../ui/format';

const MOST_NAMED = 4;

function orderOf(agent: Agent): string {
  const { order, follows } = agent.explain();
  const { destination, remainingDistance } = agent;
  const goal = destination ? ` to ${formatPoint(destination)}, with ${round(remainingDistance)} m to go` : '';
  if (order === 'moveTo') return destination ? `was sent${goal}` : 'has ended its walk';
  if (order === 'follow') return `follows #${follows?.id}${goal}`;
  if (order === 'wander') return destination ? `wanders${goal}` : 'wanders, and is resting';
  return order === 'moveBy' ? 'is steered by the game' : 'has no order';
}

function hindrancesOf(agent: Agent): string[] {
  const { status, stuck, searching, gateAhead, link, lateness } = agent;
  const { givesWayTo, heldUpBy } = agent.explain();
  const names = heldUpBy.slice(0, MOST_NAMED).map(({ id }) => `#${id}`);
  const more = heldUpBy.length - names.length;
  return [
    status === 'paused' && 'The game has paused it.',
    status === 'unreachable' && 'No way leads there, so it has come as near as it can.',
    searching && 'It waits its turn for a route.',
    gateAhead &&
      (status === 'blocked'
        ? `It waits at the closed gate "${gateAhead.gate}".`
        : `The closed gate "${gateAhead.gate}" is ${round(gateAhead.distance)} m ahead.`),
    link && `It is on the link "${link.name}".`,
    stuck && 'It is stuck.',
    givesWayTo && `It gives way to #${givesWayTo.id}.`,
    names.length > 0 && `It is held up by ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
    lateness > 0.5 && `It is ${round(lateness)} s late.`,
  ].filter((sentence) => typeof sentence === 'string');
}

/** Its order, and what holds it up. */
export function explainAgent(agent: Agent, name: string | undefined): string {
  const { id, velocity, speed, status } = agent;
  const pace =
    status === 'moving'
      ? [`It moves at ${round(Math.hypot(velocity.x, velocity.z))} of ${round(speed)} m/s.`]
      : [];
  return [
    `${name === undefined || name === `#${id}` ? `#${id}` : `${name} (agent #${id})`} ${orderOf(agent)}.`,
    ...pace,
    ...hindrancesOf(agent),
  ].join(' ');
}
