import { createCrowd } from '@tickwork/navmesh-movement';
import { createBodies, createMeshWalk } from '@tickwork/npc-schedule/bodies';
import { describe, expect, it } from 'vitest';
import { at, gap, PLACES, rooms, town } from './bodies-town';

/** The town, shown, with Ben some way into it. */
function crossing(options = {}) {
  const game = town({ start: '07:59', ...options });
  game.clock.skipTo('08:04');
  const shown = game.show();
  game.run(0.5);
  return { ...game, ...shown, ben: shown.bodies.get('ben') };
}

describe('a body', () => {
  it.each([1, 0.1, 10])(
    'comes in by the door, walks, faces its place and leaves, at %d minutes a second',
    (minutesPerSecond) => {
      const schedule = [{ at: '08:00', go: 'counter', do: 'work' }];
      const { show, run, lag, world } = town({ minutesPerSecond, npcs: { ben: { home: 'bed', schedule } } });
      const { bodies, log, crowd } = show();
      while (bodies.size === 0) run(1 / 60);
      const ben = bodies.get('ben');
      expect(gap(ben.agent.position, at(-6, 6))).toBeLessThan(0.03);
      run(10, () => expect([ben.moving, lag(ben) < 0.15]).toEqual([true, true]));
      run(3);
      expect([ben.moving, ben.status, ben.activity, ben.agent.heading]).toEqual([false, 'at', 'work', 2]);
      expect(lag(ben)).toBeLessThan(1e-3);
      world.reschedule('ben', []);
      run(12);
      expect([log, crowd.size, ben.moving]).toEqual([['+ben', '-ben'], 0, false]);
      expect(gap(ben.agent.position, at(-6, 6))).toBeLessThan(0.3);
    },
  );

  it('is part-way along a walkable path when the player enters a scene that it is crossing', () => {
    for (let minute = 3; minute < 13; minute++) {
      const { clock, show, meshes, lag, run } = town();
      clock.skip({ minutes: minute + 1 });
      const ben = show().bodies.get('ben');
      const { position, heading } = ben.agent;
      expect(lag(ben)).toBeLessThan(1e-6);
      expect(meshes.town.findPath(at(-6, 6), position).length).toBeCloseTo((minute - 2) * 1.5);
      expect(ben.moving).toBe(true);
      run(1 / 60);
      expect(ben.agent.heading).toBeCloseTo(heading, 1);
    }
  });

  it('goes at once when its NPC is removed, and at the stop when it goes offstage', () => {
    const { world, run, log, bodies } = crossing();
    world.remove('ben');
    world.add('ann', { home: 'counter' });
    run(1 / 60);
    expect(log).toEqual(['+ben', '-ben', '+ann']);
    const ann = bodies.get('ann');
    world.reschedule('ann', [{ at: '00:00', go: 'bus' }]);
    run(9);
    expect([...bodies]).toEqual([]);
    expect(gap(ann.agent.position, PLACES.bus.position)).toBeLessThan(0.3);
  });

  it('waits while its door is locked', () => {
    const { map, run, clock, bodies, lag } = crossing();
    clock.skipTo('09:02');
    run(1);
    map.close('porch');
    run(2);
    const ben = bodies.get('ben');
    expect([ben.status, ben.moving, lag(ben) < 0.01]).toEqual(['blocked', false, true]);
    map.open('porch');
    run(10);
    expect(bodies.size).toBe(0);
  });

  it('catches up past a gate that the map was not told of', () => {
    const { meshes, run, ben, lag } = crossing();
    meshes.town.close('arch');
    run(12);
    expect(lag(ben)).toBeLessThan(0.01);
  });
});

describe('the clock', () => {
  it.each([0.25, 4, 20, 60, 600])(
    'takes bodies along at speed %d, and leaves the player in real time',
    (speed) => {
      const { clock, run, ben, lag, crowd, log, world } = crossing();
      const player = crowd.add({ position: at(-9, -7), acceleration: 1e6 });
      player.moveBy(at(1));
      clock.speed = speed;
      let frames = 0;
      while (world.where('ben').status === 'walking') {
        run(1 / 60);
        frames++;
        expect(lag(ben)).toBeLessThan(Math.min(0.1 + 0.04 * speed, 3.1));
      }
      expect(player.position.x).toBeCloseTo(Math.min(-9 + frames / 60, -0.5), 1);
      run(2 / 60 + 2 / speed);
      expect([lag(ben) < 0.01, ben.agent.heading, log]).toEqual([true, 2, ['+ben']]);
    },
  );

  it.each(['pause', 'speed'])('stops bodies by %s, even when the player pushes', (how) => {
    const { clock, run, ben, lag, crowd, bodies } = crossing();
    if (how === 'pause') clock.pause();
    else clock.speed = 0;
    const pose = () => ({ ...ben.agent.position, heading: ben.agent.heading });
    const before = pose();
    const player = crowd.add({ position: at(before.x - 2, before.z), radius: 0.3 });
    player.moveBy(at(4));
    run(3, () => expect([pose(), ben.moving, bodies.timeScale]).toEqual([before, false, 0]));
    expect(player.position.x).toBeGreaterThan(before.x - 1);
    crowd.remove(player);
    clock.resume();
    clock.speed = 1;
    run(3, () => expect(lag(ben)).toBeLessThan(0.2));
  });

  it.each(['skip', 'set forward', 'set back', 'restore'])('has bodies placed afresh after a %s', (how) => {
    const { clock, run, bodies, lag, log, save, load } = crossing();
    const saved = save();
    run(0.6);
    clock.pause();
    if (how === 'skip') clock.skipTo('08:30');
    else if (how === 'restore') load(saved);
    else clock.setTime(how === 'set back' ? '08:01' : '08:30');
    bodies.update(0);
    expect(log).toEqual(['+ben', '-ben', '+ben']);
    expect(lag(bodies.get('ben'))).toBeLessThan(1e-6);
    if (how === 'skip') expect(bodies.get('ben').agent.heading).toBe(2);
  });

  it('has bodies placed afresh by another save of the same moment', () => {
    const other = town();
    other.clock.skipTo('08:03');
    other.world.hold('ben');
    const { clock, bodies, lag, load } = crossing();
    other.clock.skip({ minutes: clock.minutes - other.clock.minutes });
    expect(other.clock.ticks).toBe(clock.ticks);
    load(other.save());
    bodies.update(0);
    expect(lag(bodies.get('ben'))).toBeLessThan(1e-6);
  });
});

describe('the game', () => {
  it.each([0, 1, 20])(
    'turns a held NPC at 720° a real second at clock speed %d, and lets it walk on',
    (speed) => {
      const { clock, world, run, ben, lag, log } = crossing();
      const { heading } = ben.agent;
      const { x, z } = ben.agent.position;
      clock.speed = speed;
      world.hold('ben');
      ben.face(at(x - Math.sin(heading), z - Math.cos(heading)));
      run(0.1);
      expect(Math.cos(ben.agent.heading - heading)).toBeCloseTo(Math.cos(0.4 * Math.PI));
      run(0.15);
      expect(Math.cos(ben.agent.heading - heading)).toBeCloseTo(-1);
      expect([ben.agent.position, ben.moving]).toEqual([at(x, z), false]);
      clock.speed = 1;
      world.release('ben');
      run(11);
      expect([lag(ben) < 0.01, ben.agent.heading, log]).toEqual([true, 2, ['+ben']]);
    },
  );

  it('has an NPC turn back to its counter after a talk', () => {
    const { world, run, ben } = crossing();
    run(11);
    world.hold('ben');
    ben.face(-1);
    run(1);
    expect(ben.agent.heading).toBe(-1);
    world.release('ben');
    run(1);
    expect(ben.agent.heading).toBe(2);
  });

  it.each(['directly', 'from a listener'])(
    'steers an NPC taken over %s, in real time and through a skip',
    (how) => {
      const { clock, world, run, ben, log, lag } = crossing();
      clock.speed = 3;
      const take = () => {
        world.takeOver('ben');
        ben.agent.moveTo(at(8, 0));
      };
      if (how !== 'directly') world.events.once('arrived', take);
      run(4);
      if (how === 'directly') take();
      expect([ben.agent.speed, ben.agent.destination]).toEqual([1.5, at(8, 0)]);
      clock.skip({ minutes: 5 });
      clock.pause();
      run(5);
      expect(gap(ben.agent.position, at(8, 0))).toBeLessThan(0.01);
      clock.resume();
      world.giveBack('ben', { scene: 'town', position: ben.agent.position });
      run(2, () => expect(lag(ben)).toBeLessThan(0.4));
      expect([ben.status, log]).toEqual(['at', ['+ben']]);
    },
  );

  it('finds a taken-over walker standing', () => {
    const { world, run, ben } = crossing();
    world.takeOver('ben');
    const before = { ...ben.agent.position };
    run(1);
    expect([ben.agent.position, ben.agent.status]).toEqual([before, 'idle']);
  });

  it('gets a new body for an agent that it removed', () => {
    const { crowd, ben, run, log } = crossing();
    crowd.remove(ben.agent);
    run(0.1);
    expect([log, crowd.size]).toEqual([['+ben', '-ben', '+ben'], 1]);
  });
});

describe('mistakes', () => {
  const npcs = { ann: { home: 'well' }, ben: { home: 'counter' } };

  it('are named, and leave no agent behind', () => {
    const { world, meshes } = town({
      npcs,
      places: { ...PLACES, counter: { scene: 'town', position: at(20) } },
    });
    const crowd = createCrowd(meshes.town);
    expect(() => createBodies({ world, crowd, scene: 'twon' })).toThrow('Did you mean "town"');
    expect(() => createBodies({ world, scene: 'town' })).toThrow('crowd must be from createCrowd');
    expect(() => createBodies({ world, crowd, scene: 'town', spawn: 1 })).toThrow('spawn must be a function');
    expect(() => createBodies({ world, crowd, scene: 'town', agent: { radius: -1 } })).toThrow('radius');
    expect(() => createBodies({ world, crowd, scene: 'town' })).toThrow(
      /Cannot show "ben" in "town".* 10 m from the mesh/,
    );
    expect(crowd.size).toBe(0);
  });

  it('in a call change nothing', () => {
    const { bodies, ben, log } = crossing();
    for (const dt of [Number.NaN, -1, undefined, '1']) expect(() => bodies.update(dt)).toThrow('dt must be');
    expect(() => ben.face({ x: 1 })).toThrow('can face');
    bodies.dispose();
    bodies.dispose();
    expect(log).toEqual(['+ben', '-ben']);
    expect(() => bodies.update(0)).toThrow('disposed');
  });

  it('in a callback surface from update, after the rest have run', () => {
    const { world, show } = town({ npcs: {} });
    const { bodies } = show('town', { spawn: ({ id }) => id === 'ann' && bodies.update(0) });
    for (const [id, npc] of Object.entries(npcs)) world.add(id, npc);
    expect(() => bodies.update(0)).toThrow('its own callbacks');
    bodies.update(0);
    expect([...bodies].map(({ id }) => id)).toEqual(['ann', 'ben']);
  });

  it('cannot come of disposing in a callback', () => {
    const { world, show } = town({ npcs: {} });
    const { bodies, crowd, log } = show('town', { spawn: () => bodies.dispose() });
    for (const [id, npc] of Object.entries(npcs)) world.add(id, npc);
    bodies.update(0);
    expect([crowd.size, log]).toEqual([0, ['-ann']]);
  });
});

describe('createMeshWalk', () => {
  it('gives whole paths only', () => {
    const mesh = rooms();
    const walk = createMeshWalk(() => mesh);
    expect(walk('town', at(-6, 6), at(6, 6))).toEqual([at(-6, 6), at(-0.5, 0.3), at(0.5, 0.3), at(6, 6)]);
    expect(walk('town', at(-6), at(60))).toBeUndefined();
    mesh.close('arch');
    expect(walk('town', at(-6), at(6))).toBeUndefined();
  });

  it('names a scene without a mesh', () => {
    expect(() => createMeshWalk({ town: rooms() })('constructor', at(0), at(1))).toThrow(
      'no scene "constructor"',
    );
    expect(() => createMeshWalk({ town: undefined })).toThrow('"town" must be a navmesh');
    expect(() => createMeshWalk(rooms())).toThrow('for each scene');
  });
});
