// An agent under each kind of order, between two fixed steps. How they steer may change with a release, but not where they end.
import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';
import { agentOf, at, YARDS } from '../scenery';

function setUp() {
  const mesh = createNavMesh(YARDS);
  mesh.close('door');
  return { mesh, crowd: createCrowd(mesh) };
}

export function write() {
  const { crowd } = setUp();
  const add = (x, z, options = {}) => crowd.add({ position: at(x, z), ...options });
  crowd.remove(add(5, 5));
  const runner = add(1, 1, { radius: 0.3, height: 1.5, speed: 2, acceleration: 9, turnRate: 4, priority: 2 });
  runner.moveTo(at(8, 2), { deadline: 9 });
  add(1, 3, { stoppingDistance: 1 }).follow(runner);
  add(9, 5, { closedGates: 'wait' }).moveTo(at(13, 5));
  add(8, 8).moveTo(at(13, 7));
  add(18.5, 2).moveTo(at(28, 2, 3));
  add(25.5, 8, { position: at(25.5, 8, 3), links: 'manual' }).moveTo(at(17, 8));
  add(13, 1).moveBy(at(0, -0.2));
  add(1, 6, { heading: 1 }).face(at(1, 9));
  const paused = add(4, 9);
  paused.moveTo(at(1, 9));
  paused.pause();
  add(15, 4).moveTo(at(15, 4.2));
  add(28, 7, { position: at(28, 7, 3) }).wander({ radius: 1, rest: [0.1, 0.3], seed: 5 });
  crowd.update(0.905);
  return crowd.save();
}

export function read(saved) {
  const { mesh, crowd } = setUp();
  crowd.restore(saved);
  const loaded = Array.from(crowd, (agent) => agentOf(agent));
  mesh.open('door');
  for (const agent of crowd) {
    if (agent.status === 'paused') agent.resume();
    if (agent.link && agent.links === 'manual') agent.finishLink();
  }
  for (let second = 0; second < 15; second++) crowd.update(1);
  // The follower and the wanderer have no one place to end at.
  const ends = [...crowd]
    .filter(({ id }) => id !== 3 && id !== 12)
    .map(({ status, position }) => [status, ...Object.values(position).map(Math.round)]);
  return { loaded, ends, nextId: crowd.add({ position: at(5, 5) }).id };
}
