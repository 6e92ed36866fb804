import { createCrowd, createNavMesh } from '@tickwork/navmesh-movement';
import { describe, expect, it } from 'vitest';
import { at, field, floors, gap, run, twoRooms } from '../levels';

function alone(mesh = field(), options = {}, crowdOptions = {}) {
  const crowd = createCrowd(mesh, crowdOptions);
  const agent = crowd.add({ position: at(-8, 5), ...options });
  const events = [];
  crowd.events.onAny((name, { gate, link }) => events.push([name, gate ?? link?.name].join(' ').trim()));
  return { crowd, agent, events, mesh };
}

describe('walking', () => {
  it('reports the whole route right after moveTo, walks it at its speed, and arrives once', () => {
    const { crowd, agent, events, mesh } = alone(twoRooms(1, 2));
    const { length, points } = mesh.findPath(agent.position, at(8, 5));
    agent.moveTo(at(8, 5));
    expect([agent.status, agent.destination, agent.path()]).toEqual(['moving', at(8, 5), points]);
    expect(agent.remainingDistance).toBeCloseTo(length, 9);
    let seconds = 0;
    run(crowd, 10, (time) => {
      if (agent.status === 'moving') seconds = time;
      expect(gap(agent.velocity, at(0, 0))).toBeLessThan(3.5 + 1e-9);
    });
    expect(seconds).toBeCloseTo(length / 3.5 + 3.5 / 20, 1);
    expect(gap(agent.position, at(8, 5))).toBeLessThan(1e-6);
    expect([events, agent.remainingDistance, agent.path()]).toEqual([['arrived'], 0, []]);
  });

  it('keeps to its acceleration, turn rate and stopping distance', () => {
    const { crowd, agent } = alone(field(), { acceleration: 2, turnRate: 1, stoppingDistance: 3 });
    agent.moveTo(at(8, 5));
    run(crowd, 1);
    expect(agent.velocity.x).toBeCloseTo(2, 9);
    expect(agent.heading).toBeCloseTo(1, 9);
    run(crowd, 10);
    expect(agent.position.x).toBeCloseTo(5, 4);
    expect(agent.heading).toBeCloseTo(Math.PI / 2, 9);
  });

  it('does not overshoot when dt is 10 s', () => {
    const { crowd, agent } = alone(twoRooms(1, 2), { speed: 50, acceleration: 1000 });
    agent.moveTo(at(8, 5));
    crowd.update(10);
    expect(gap(agent.position, at(8, 5))).toBeLessThan(1e-6);
  });

  it('stops promptly on a pause, and keeps its destination', () => {
    const { crowd, agent } = alone();
    agent.moveTo(at(8, 5));
    run(crowd, 1);
    agent.pause();
    const place = { ...agent.position };
    run(crowd, 1);
    expect([agent.status, agent.position, agent.velocity]).toEqual(['paused', place, at(0, 0)]);
    agent.resume();
    run(crowd, 5);
    expect(agent.position.x).toBeCloseTo(8, 5);
  });

  it('takes a heading with a warp, at once and for good', () => {
    const { crowd, agent } = alone();
    agent.face(-2);
    crowd.update(0.04);
    agent.warp(at(1, 1), 1 + 2 * Math.PI);
    expect(agent.heading).toBeCloseTo(1, 12);
    run(crowd, 1);
    expect(() => agent.warp(at(5, 5), Number.NaN)).toThrow('The heading');
    agent.warp(agent.position);
    expect([agent.position, agent.heading]).toEqual([at(1, 1), expect.closeTo(1, 12)]);
  });

  it('is iterated oldest first, without those that are removed or added meanwhile', () => {
    const { crowd } = alone();
    const [second] = [1, 2].map((x) => crowd.add({ position: at(x, 0) }));
    const ids = [];
    for (const { id } of crowd) {
      ids.push(id);
      crowd.remove(second);
      crowd.add({ position: at(0, 0) });
    }
    expect(ids).toEqual([1, 3]);
  });

  it('goes on from a warp, and stays after a stop', () => {
    const { crowd, agent, events } = alone();
    agent.moveTo(at(8, 5));
    agent.warp(at(8, -5));
    expect([agent.position, agent.remainingDistance]).toEqual([at(8, -5), 10]);
    run(crowd, 1);
    agent.stop();
    const place = { ...agent.position };
    run(crowd, 5);
    expect([agent.status, agent.position, events]).toEqual(['idle', place, []]);
  });

  it.each([
    ['cut off', at(15, 5)],
    ['far from the mesh', at(4, 5)],
  ])('ends as unreachable, as near as it can, if the target is %s', (_, target) => {
    const { crowd, agent, events } = alone(
      floors([
        [-10, 0, 0, 10],
        [12, 0, 20, 10],
      ]),
    );
    agent.moveTo(target);
    run(crowd, 5);
    expect([agent.status, events]).toEqual(['unreachable', ['unreachable']]);
    expect(gap(agent.position, at(0, 5))).toBeLessThan(1e-5);
  });

  it('stands on a slope', () => {
    const mesh = createNavMesh({
      positions: [-10, -5, 0, 10, 5, 0, 10, 5, 9, -10, -5, 9],
      polygons: [[0, 1, 2, 3]],
    });
    const { crowd, agent } = alone(mesh, { position: at(-8, 5, -4) });
    agent.moveTo(at(8, 2, 4));
    run(crowd, 6, () => expect(agent.position.y).toBeCloseTo(agent.position.x / 2, 9));
  });

  it('walks at full speed when its order is renewed in every frame, even on a budget', () => {
    const { crowd, agent } = alone(field(), {}, { searchesPerStep: 1 });
    run(crowd, 2, () => agent.moveTo(at(18, 5)));
    expect(agent.velocity.x).toBeCloseTo(3.5, 9);
  });
});

describe('other orders', () => {
  it('turns to a heading or a point when it is still', () => {
    const { crowd, agent } = alone();
    agent.moveTo(at(-4, 5));
    agent.face(-2);
    run(crowd, 0.5);
    expect(agent.heading).toBeCloseTo(Math.PI / 2, 9);
    run(crowd, 2);
    expect(agent.heading).toBe(-2);
    for (let angle = -3; angle < 3.1; angle += 0.25) {
      agent.face(at(agent.position.x + Math.sin(angle), agent.position.z + Math.cos(angle)));
      run(crowd, 0.5);
      expect(agent.heading).toBeCloseTo(angle, 9);
    }
  });

  it('follows an agent through a door, stops beside it, and gives up when it is removed', () => {
    const { crowd, agent } = alone(twoRooms(1, 2));
    const leader = crowd.add({ position: at(-5, 0) });
    agent.follow(leader);
    run(crowd, 3);
    expect([agent.status, leader.position]).toEqual(['arrived', at(-5, 0)]);
    leader.moveTo(at(9, 8));
    run(crowd, 8);
    expect(agent.status).toBe('arrived');
    expect(gap(agent.position, at(9, 8))).toBeLessThan(1.5);
    crowd.remove(leader);
    run(crowd, 0.1);
    expect(agent.status).toBe('idle');
  });

  it('wanders within the radius, with rests, as its seed decides', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => {
      const { crowd, agent, events } = alone();
      agent.wander({ radius: 4, rest: [1, 2], seed });
      let resting = 0;
      run(crowd, 30, () => {
        expect(gap(agent.position, at(-8, 5))).toBeLessThan(4 + 1e-9);
        if (agent.status === 'arrived') resting += 1 / 60;
      });
      expect(events.length).toBeGreaterThan(6);
      expect(resting).toBeGreaterThan(events.length - 1);
      expect(resting).toBeLessThan(2 * events.length);
      return agent.position;
    });
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('moves by a velocity, sliding along walls and stopping at closed gates', () => {
    const { crowd, agent, mesh } = alone(twoRooms(1, 2), { position: at(-2, 8) });
    mesh.close('door');
    agent.moveBy(at(4, -2));
    run(crowd, 2);
    expect(agent.position.x).toBeCloseTo(-1, 9);
    expect(agent.velocity.z).toBeCloseTo(-2, 9);
    run(crowd, 4);
    expect(agent.position.x).toBeCloseTo(-1, 9);
    agent.moveBy(at(0, 0));
    run(crowd, 1);
    expect([agent.status, agent.velocity]).toEqual(['idle', at(0, 0)]);
  });

  it.each([
    [10, 1, 16 / 3.5],
    [4, 1.4, 4],
    [-5, 1.4, 16 / 4.9],
  ])('with a deadline of %d s, walks at most %d times its speed', (deadline, factor, expected) => {
    const { crowd, agent } = alone();
    agent.moveTo(at(8, 5), { deadline });
    expect(agent.lateness).toBeCloseTo(16 / 3.5 - deadline, 9);
    let seconds = 0;
    run(crowd, 6, (time) => {
      if (agent.status === 'moving') seconds = time;
      expect(agent.velocity.x).toBeLessThan(3.5 * factor + 1e-9);
    });
    expect(Math.abs(seconds - expected)).toBeLessThan(0.3);
  });
});

describe('gates', () => {
  const twoDoors = () =>
    floors(
      [
        [-15, -10, -1, 10],
        [1, -10, 15, 10],
        [-1, 4, 1, 6],
        [-1, -9, 1, -7],
      ],
      { gates: { near: [2], far: [3] } },
    );

  it('goes round a gate that closes ahead', () => {
    const { crowd, agent, events, mesh } = alone(twoDoors());
    agent.moveTo(at(8, 5));
    run(crowd, 1);
    mesh.close('near');
    run(crowd, 0.1);
    expect(agent.remainingDistance).toBeGreaterThan(25);
    run(crowd, 10);
    expect(events).toEqual(['arrived']);
  });

  it.each([
    ['wait', ['near']],
    ['avoid', ['near', 'far']],
  ])('with the policy %s, waits at a gate and goes on when it opens', (closedGates, closed) => {
    const { crowd, agent, events, mesh } = alone(twoDoors(), { closedGates });
    for (const gate of closed) mesh.close(gate);
    agent.moveTo(at(8, 5));
    expect(agent.gateAhead).toEqual({ gate: 'near', distance: 7 });
    run(crowd, 5, () => agent.moveTo(at(8, 5)));
    expect([agent.status, events]).toEqual(['blocked', ['blocked near']]);
    expect(agent.position.x).toBeCloseTo(-1.5, 4);
    mesh.open('near');
    run(crowd, 4);
    expect([events, agent.gateAhead]).toEqual([['blocked near', 'arrived'], undefined]);
  });

  it('walks out of a gate that closes on it', () => {
    const { crowd, agent, events, mesh } = alone(twoRooms(1, 2), { position: at(0, 0) });
    agent.moveTo(at(8, 5));
    mesh.close('door');
    run(crowd, 4);
    expect(events).toEqual(['arrived']);
  });
});

describe('links', () => {
  const tower = (extras = {}) =>
    floors(
      [
        [-10, 0, 0, 10],
        [-10, 0, 0, 10, 7],
      ],
      { links: [{ name: 'ladder', from: at(-2, 5), to: at(-2, 5, 7), ...extras }] },
    );

  it('crosses a link at its speed, even when the goal is straight above', () => {
    const { crowd, agent, events } = alone(tower(), { position: at(-2, 5), stoppingDistance: 1 });
    agent.moveTo(at(-2, 5, 7));
    run(crowd, 1);
    expect(agent.link).toMatchObject({ name: 'ladder', from: at(-2, 5), to: at(-2, 5, 7) });
    expect(agent.position.y).toBeCloseTo(3.5, 9);
    run(crowd, 2);
    expect([agent.position.y, agent.link, events]).toEqual([7, undefined, ['linkStarted ladder', 'arrived']]);
  });

  it('leaves a manual link to the game, and takes new orders from its far end', () => {
    const { crowd, agent, events } = alone(tower(), { links: 'manual' });
    agent.moveTo(at(-8, 5, 7));
    run(crowd, 9);
    expect([agent.status, agent.position.y, agent.link.progress]).toEqual(['moving', 0, 0]);
    agent.moveTo(at(-2, 1, 7));
    agent.finishLink();
    expect([agent.position, agent.remainingDistance]).toEqual([at(-2, 5, 7), 4]);
    run(crowd, 2);
    expect(events).toEqual(['linkStarted ladder', 'arrived']);
  });

  it('waits at a link whose gate is closed', () => {
    const { crowd, agent, events, mesh } = alone(tower({ gate: 'hatch' }));
    mesh.close('hatch');
    agent.moveTo(at(-8, 5, 7));
    run(crowd, 5);
    mesh.open('hatch');
    run(crowd, 5);
    expect(events).toEqual(['blocked hatch', 'linkStarted ladder', 'arrived']);
  });

  it('lets a crowd up one ladder', () => {
    const crowd = createCrowd(tower());
    const agents = Array.from({ length: 20 }, (_, i) =>
      crowd.add({ position: at(-9 + (i % 4), 2 + (i >> 2)) }),
    );
    for (const agent of agents) agent.moveTo({ ...agent.position, y: 7 });
    run(crowd, 30);
    expect(agents.map(({ status, position }) => [status, position.y])).toEqual(
      agents.map(() => ['arrived', 7]),
    );
  });
});

describe('bad input', () => {
  it('snaps an agent that is a little off the mesh, and refuses one far off with the distance', () => {
    const crowd = createCrowd(field());
    expect(crowd.add({ position: at(21, 0, 1) }).position).toEqual(at(20, 0));
    expect(() => crowd.add({ position: at(27.5, 0) })).toThrow('7.5 m from the mesh');
  });

  it.each([
    ['dt', ({ crowd }) => crowd.update(Number.NaN)],
    ['dt', ({ crowd }) => crowd.update(-1)],
    ['dt', ({ crowd }) => crowd.update()],
    ['3600', ({ crowd }) => crowd.update(1e9)],
    ['position', ({ crowd }) => crowd.add()],
    ['radius', ({ crowd }) => crowd.add({ position: at(0, 0), radius: -1 })],
    ['"avoid" or "wait"', ({ crowd }) => crowd.add({ position: at(0, 0), closedGates: 'jump' })],
    ["another crowd's", ({ crowd }) => crowd.remove(alone().agent)],
    ['speed', ({ agent }) => Object.assign(agent, { speed: Infinity })],
    ['destination', ({ agent }) => agent.moveTo({ x: 1, z: 2 })],
    ['1e+300', ({ agent }) => agent.moveTo(at(1e300, 0))],
    ['deadline', ({ agent }) => agent.moveTo(at(0, 0), { deadline: Number.NaN })],
    ['itself', ({ agent }) => agent.follow(agent)],
    ['longest rest', ({ agent }) => agent.wander({ radius: 3, rest: [2, 1] })],
    ['seed', ({ agent }) => agent.wander({ radius: 3, seed: 0.5 })],
    ['velocity', ({ agent }) => agent.moveBy(at(Number.NaN, 0))],
    ['face', ({ agent }) => agent.face('north')],
    ['30 m', ({ agent }) => agent.warp(at(0, 0, 30))],
    ['step', ({ mesh }) => createCrowd(mesh, { step: 0 })],
    ['searchesPerStep', ({ mesh }) => createCrowd(mesh, { searchesPerStep: 0.5 })],
    ['mesh', () => createCrowd({})],
  ])('names %s in its error, and changes nothing', (message, misuse) => {
    const scene = alone();
    scene.agent.moveTo(at(3, 3));
    const before = scene.crowd.save();
    expect(() => misuse(scene)).toThrow(message);
    expect(scene.crowd.save()).toEqual(before);
  });
});

describe('between two steps', () => {
  function walking() {
    const crowd = createCrowd(field());
    const agent = crowd.add({ position: at(0, 0) });
    agent.moveTo(at(10, 0));
    crowd.update(1.004);
    return agent;
  }

  it('measures a new route from where the agent is seen', () => {
    const agent = walking();
    agent.moveTo(at(0, 0));
    expect(agent.remainingDistance).toBeCloseTo(agent.position.x, 9);
  });

  it('shows no velocity from the moment of a pause', () => {
    const agent = walking();
    agent.pause();
    expect(agent.velocity).toEqual(at(0, 0));
  });
});

it("an agent's forward is a live unit vector along its heading", () => {
  const crowd = createCrowd(field());
  const agent = crowd.add({ position: at(0, 0), heading: Math.PI / 2, turnRate: 2 });
  const { forward } = agent;
  expect(forward).toEqual(at(1, 0));
  agent.face(-2);
  for (let step = 0; step < 20; step++) {
    crowd.update(0.07);
    expect(forward.x).toBeCloseTo(Math.sin(agent.heading), 14);
    expect(forward.z).toBeCloseTo(Math.cos(agent.heading), 14);
  }
});
