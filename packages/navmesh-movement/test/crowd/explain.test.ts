import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';
import { expect, test } from 'vitest';

const at = (x) => ({ x, y: 0, z: 0.1 });
const passage = () =>
  createCrowd(
    createNavMesh({ positions: [0, 0, 0, 0, 0, 0.2, 12, 0, 0.2, 12, 0, 0], polygons: [[0, 1, 2, 3]] }),
  );

test('an agent names its order by the method that gave it', () => {
  const crowd = passage();
  const [agent, other] = [1, 9].map((x) => crowd.add({ position: at(x) }));
  const orders = { moveTo: at(5), wander: { radius: 2 }, moveBy: at(1), follow: other };
  for (const [order, argument] of Object.entries(orders)) {
    agent[order](argument);
    expect(agent.explain().order).toBe(order);
  }
  expect(agent.explain().follows).toBe(other);
  agent.stop();
  expect(agent.explain()).toEqual({
    order: undefined,
    follows: undefined,
    givesWayTo: undefined,
    heldUpBy: [],
  });
});

test('it names who holds it up only while they do, and asking changes nothing', () => {
  const [asked, twin] = [passage(), passage()];
  for (const crowd of [asked, twin]) {
    crowd.add({ position: at(1) }).moveTo(at(11));
    crowd.add({ position: at(5) }).pause();
  }
  const seen = [];
  for (let step = 0; step < 900; step++) {
    for (const crowd of [asked, twin]) {
      crowd.update(1 / 60);
      if (step === 700) crowd.remove(crowd.get(2));
    }
    const ids = asked
      .get(1)
      .explain()
      .heldUpBy.map(({ id }) => id)
      .join();
    if (ids !== seen.at(-1)) seen.push(ids);
  }
  expect(seen).toEqual(['', '2', '']);
  expect(asked.save()).toEqual(twin.save());
});
