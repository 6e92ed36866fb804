import { createAgentEye, createSenses, createTargetIndex } from '@tickwork/perception';
import { expect, test } from 'vitest';
import { at } from './helpers';

const agentAt = (x, z) => ({ position: at(x, z), forward: at(0, 1) });

test('follows an agent whose vectors are changed or replaced, in one object', () => {
  const agent = agentAt(0, 0);
  const eye = createAgentEye(agent, { height: 1.5 });
  const first = eye.position;
  agent.position.y = 3;
  expect(eye.position).toEqual(at(0, 0, 4.5));
  Object.assign(agent, { position: at(2, 4), forward: at(1, 0) });
  eye.height = 1;
  expect([eye.position, eye.forward, agent.position]).toEqual([at(2, 4, 1), at(1, 0), at(2, 4)]);
  expect(eye.position).toBe(first);
});

test('is a target too, in a list or an index, and does not sense itself', () => {
  const eyes = [0, 1].map((id) => createAgentEye(agentAt(0, 3 * id), { height: 1, id, tags: ['guard'] }));
  const index = createTargetIndex();
  index.update(eyes);
  const senses = createSenses({ sight: { range: 5 }, tags: ['guard'] });
  for (const targets of [eyes, index]) {
    senses.update(1, eyes[0], targets);
    expect(senses.sensed().map(({ agent }) => agent)).toEqual([eyes[1].agent]);
  }
  eyes[1].visibility = 0;
  eyes[1].agent.position.z = 4;
  senses.update(1, eyes[0], eyes);
  expect([senses.canSee(1), senses.recall(1).position]).toEqual([false, at(0, 3, 1)]);
});

test.each([
  [undefined, { height: 1 }, "agent's position"],
  [{ position: at(0, 0) }, { height: 1 }, "agent's forward"],
  [agentAt(0, 0), undefined, 'height'],
  [agentAt(0, 0), 1.5, 'an object'],
  [agentAt(0, 0), { height: Number.NaN }, 'height'],
  [agentAt(0, 0), { height: 1, id: {} }, 'id'],
  [agentAt(0, 0), { height: 1, tags: 'guard' }, 'tags'],
  [agentAt(0, 0), { height: 1, visibility: -1 }, 'visibility'],
  [agentAt(0, 0), { height: 1, tag: [] }, '"tag"'],
])('refuses bad input %#', (agent, options, message) => {
  expect(() => createAgentEye(agent, options)).toThrow(message);
});
