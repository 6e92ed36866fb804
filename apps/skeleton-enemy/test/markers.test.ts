import { expect, test } from 'vitest';
import { placeMarker } from '../src/view/markers';

test.each([
  ['sideways', { x: 780, y: 390 }, { x: 332, y: 142 }],
  ['small and sideways', { x: 640, y: 360 }, { x: 332, y: 142 }],
  ['upright', { x: 360, y: 560 }, { x: 252, y: 175 }],
])('on a phone that is %s, an arrow keeps its direction and stays off the HUD', (_, screen, corner) => {
  for (let angle = -3.1; angle < 3.1; angle += 0.05) {
    const { x, y } = placeMarker(angle, screen, corner);
    expect(Math.max(x - corner.x, y - corner.y)).toBeGreaterThan(0);
    expect(Math.atan2(x - screen.x / 2, screen.y / 2 - y)).toBeCloseTo(angle);
  }
});
