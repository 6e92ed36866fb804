// What the landing page's example leaves to the game: a level, input and drawing.
import type { NavMesh, Vec3 } from '@tickwork/navmesh-movement';
import { createTileSight } from '@tickwork/navmesh-movement/tiles';
import { createFixedLoop } from '@tickwork/time-tracker';
import { type Cast, drawYard } from './draw.ts';
import { tiles } from './level.ts';

const point = (x: number, z: number): Vec3 => ({ x, y: 0, z });

/** The ground. */
export const mesh: NavMesh = tiles.mesh;
/** Whether a wall is between two points. */
export const blocked: (from: Vec3, to: Vec3) => boolean = createTileSight(tiles);
/** Where the thief starts. */
export const gate: Vec3 = point(1.5, 6);
/** Where the guard stands. */
export const post: Vec3 = point(8, 4);

/** The thief's round, until the reader takes over. */
const ROUND = [point(8, 8), point(14.5, 9.5), point(13.5, 1), point(2, 1), gate];
const ARROWS: Record<string, [x: number, z: number]> = {
  ArrowLeft: [-2, 0],
  ArrowRight: [2, 0],
  ArrowUp: [0, -2],
  ArrowDown: [0, 2],
};
const PIXELS_PER_METRE = 64;

function createCanvas(): HTMLCanvasElement {
  document.body.style.cssText =
    'margin: 0; height: 100vh; display: grid; place-items: center; overflow: hidden; background: #1c2233';
  const canvas = Object.assign(document.createElement('canvas'), {
    width: tiles.width * PIXELS_PER_METRE,
    height: tiles.height * PIXELS_PER_METRE,
    tabIndex: 0,
  });
  canvas.setAttribute('role', 'application');
  canvas.style.cssText = 'max-width: 100vw; max-height: 100vh; cursor: pointer; outline-offset: -2px';
  return document.body.appendChild(canvas);
}

/** Calls `step` sixty times a second and draws the yard. A click, a tap or an arrow key sends the thief somewhere. */
export function play(cast: Cast, step: (dt: number) => void): void {
  const { thief, eyes } = cast;
  const canvas = createCanvas();
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  let [steered, leg] = [false, 0];

  const steer = (to: Vec3): void => {
    steered = true;
    thief.moveTo(to);
  };
  canvas.onclick = ({ offsetX, offsetY }) =>
    steer(
      point((offsetX / canvas.clientWidth) * tiles.width, (offsetY / canvas.clientHeight) * tiles.height),
    );
  canvas.onkeydown = (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    steer(point(thief.position.x + way[0], thief.position.z + way[1]));
  };

  const loop = createFixedLoop({
    step: 1 / 60,
    fixedUpdate(dt) {
      if (!steered && !calm && thief.status !== 'moving') thief.moveTo(ROUND[leg++ % ROUND.length]);
      step(dt);
    },
    update() {
      drawYard(pen, cast, steered ? '' : 'Click or tap to move the thief');
      const label = `The guard ${eyes.sensed().length > 0 ? 'sees' : 'does not see'} the thief. The arrow keys move the thief.`;
      if (canvas.ariaLabel !== label) canvas.ariaLabel = label;
    },
  });
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    loop.advance((now - (last ?? now)) / 1000);
    last = now;
    requestAnimationFrame(frame);
  });
}
