import { createFixedLoop } from '@tickwork/time-tracker';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

const idleLoop = (options = {}) => createFixedLoop({ fixedUpdate() {}, ...options });

test.each([24, 30, 60, 75, 120, 144, 165, 240])('takes exactly 60 steps in every second at %i fps', (fps) => {
  const loop = idleLoop();
  for (let second = 1; second <= 60; second++) {
    for (let frame = 0; frame < fps; frame++) loop.advance(1 / fps);
    expect(loop.steps).toBe(second * 60);
  }
});

test('does not drift in ten hours at 144 fps', () => {
  const loop = idleLoop();
  for (let frame = 0; frame < 36_000 * 144; frame++) loop.advance(1 / 144);
  expect(loop.steps).toBe(36_000 * 60);
});

test('takes the steps that whole-number arithmetic gives, however time is cut into frames', () => {
  const frames = fc.array(fc.integer({ min: 0, max: 400 }), { minLength: 1, maxLength: 200 });
  fc.assert(
    fc.property(frames, fc.integer({ min: 0, max: 4 }), (milliseconds, speed) => {
      const loop = idleLoop({ speed });
      let total = 0;
      for (const frame of milliseconds) {
        loop.advance(frame / 1000);
        total += Math.min(frame, 250) * speed * 60;
        expect(loop.steps).toBe(Math.floor(total / 1000));
        expect(loop.alpha).toBeCloseTo((total % 1000) / 1000, 9);
        expect(loop.alpha).toBeGreaterThanOrEqual(0);
      }
    }),
  );
});

test("clamps a hidden tab's long frames, with no burst afterwards", () => {
  const loop = idleLoop();
  expect([loop.advance(8), loop.advance(1 / 60)]).toEqual([15, 1]);
  expect(idleLoop({ step: 1 }).advance(1)).toBe(1);
});

test('clamps before it scales, and draws once after the steps', () => {
  const calls = [];
  const loop = createFixedLoop({
    step: 0.5,
    maxFrame: 0.625,
    speed: 2,
    fixedUpdate: (dt) => calls.push(['step', dt]),
    update: (dt, alpha) => calls.push(['draw', dt, alpha]),
  });
  loop.advance(9);
  expect(calls).toEqual([
    ['step', 0.5],
    ['step', 0.5],
    ['draw', 1.25, 0.5],
  ]);
});

test('stays paused by a menu when the window regains focus, and still draws', () => {
  const update = vi.fn();
  const loop = idleLoop({ update });
  loop.pause('menu');
  loop.pause('blur');
  loop.resume('blur');
  expect(loop.advance(0.1)).toBe(0);
  expect(update).toHaveBeenCalledWith(0, 0);
  loop.stepOnce();
  loop.resume('menu');
  expect([loop.paused, loop.advance(0.1), loop.steps]).toEqual([false, 6, 7]);
});

test.each([30, 144])('stops at the very step that pauses it, at %i fps', (fps) => {
  const loop = createFixedLoop({ fixedUpdate: () => loop.steps === 7 && loop.pause() });
  for (let frame = 0; frame < fps; frame++) loop.advance(1 / fps);
  expect(loop.steps).toBe(7);
});

test('works on after a step throws or re-enters, with no backlog', () => {
  const loop = createFixedLoop({ fixedUpdate: () => loop.steps === 1 && loop.advance(1) });
  expect(() => loop.advance(0.1)).toThrow('from its own fixedUpdate');
  expect(loop.advance(1 / 60)).toBe(1);
});

test.each([Number.NaN, -1, Infinity, undefined, '1'])(
  'refuses %s as dt, speed or step, and changes nothing',
  (bad) => {
    const loop = idleLoop();
    loop.advance(0.01);
    expect(() => loop.advance(bad)).toThrow('dt must be');
    expect(() => Object.assign(loop, { speed: bad })).toThrow('speed must be');
    expect(() => idleLoop({ step: bad ?? 0 })).toThrow('step must be');
    expect([loop.steps, loop.speed, loop.advance(0.01)]).toEqual([0, 1, 1]);
  },
);

test('refuses settings that would freeze the page, and missing callbacks', () => {
  expect(() => idleLoop({ speed: 1e9 })).toThrow('over 100000 steps');
  expect(() => createFixedLoop({})).toThrow('fixedUpdate must be a function');
});

test.each([10, 30, 144])('stops at the very step that sets the speed to 0, at %i fps', (fps) => {
  const loop = createFixedLoop({ fixedUpdate: () => loop.steps === 7 && Object.assign(loop, { speed: 0 }) });
  for (let frame = 0; frame < fps; frame++) loop.advance(1 / fps);
  expect(loop.steps).toBe(7);
});

test('draws with a dt of 0 in the frame whose step pauses it', () => {
  const update = vi.fn();
  const loop = createFixedLoop({ fixedUpdate: () => loop.pause(), update });
  loop.advance(0.25);
  expect(update).toHaveBeenCalledExactlyOnceWith(0, 0);
});

test('an observer is told before and after each step, until it ends', () => {
  const calls = [];
  const loop = createFixedLoop({ step: 0.1, fixedUpdate: () => calls.push('step') });
  const end = loop.observe({ before: () => calls.push('before'), after: () => calls.push('after') });
  const once = loop.observe({ before: () => once(), after: () => calls.push('too late') });
  loop.advance(0.1);
  end();
  end();
  loop.stepOnce();
  expect([loop.step, calls]).toEqual([0.1, ['before', 'step', 'after', 'step']]);
  for (const junk of [undefined, {}, () => {}, { after: 1 }])
    expect(() => loop.observe(junk)).toThrow('must be a function');
});
