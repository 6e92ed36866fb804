import { afterAll, expect, test, vi } from 'vitest';
import { apart } from './level';

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the first guard sees the thief, gives chase, and is shaken off', async () => {
  /** By colour: the middle of the last square that was painted in it, in metres. */
  const painted = new Map();
  const pen = {
    fillStyle: '',
    fillRect: (x, y) => painted.set(pen.fillStyle, { x: x / 20 + 0.5, z: y / 20 + 0.5 }),
  };
  const canvas = { getContext: () => pen };
  vi.stubGlobal('document', { createElement: () => canvas, body: { appendChild: (child) => child } });
  vi.useFakeTimers({ toFake: ['setInterval'] });
  await import('../src/main');
  function watch(seconds) {
    for (let step = 0; step < seconds * 60; step++) {
      painted.clear();
      vi.advanceTimersToNextTimer();
    }
    return [...painted.keys()].sort();
  }

  expect(watch(1)).toEqual(['black', 'darkseagreen', 'dimgray', 'khaki', 'royalblue']);
  expect(watch(4)).toContain('red');
  watch(3);
  expect(apart(painted.get('red'), painted.get('royalblue'))).toBeLessThan(1.5);

  canvas.onpointermove({ offsetX: 590, offsetY: 10 });
  expect(watch(5)).toContain('black');
  expect(apart(painted.get('royalblue'), { x: 29.5, z: 0.5 })).toBeLessThan(0.1);
});
