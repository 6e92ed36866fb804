import type { Agent, Vec3 } from '@tickwork/navmesh-movement';
import { createTileSight } from '@tickwork/navmesh-movement/tiles';
import type { Senses } from '@tickwork/perception';
import { tiles } from './level.ts';

/** Who is in the yard. */
export interface Cast {
  thief: Agent;
  guard: Agent;
  eyes: Pick<Senses, 'sight' | 'sensed'>;
}

type Pen = CanvasRenderingContext2D;

const RAYS = 72;
const [THIEF, CALM, ALARMED] = ['#5ec8ff', '#ffb81f', '#ff6b5e'];
const blocked = createTileSight(tiles);

function drawTiles(pen: Pen, walls: boolean): void {
  for (let row = 0; row < tiles.height; row++) {
    for (let column = 0; column < tiles.width; column++) {
      if (tiles.isBlocked(column, row) !== walls) continue;
      pen.fillStyle = walls ? '#7b86ab' : (column + row) % 2 ? '#232a3e' : '#262e44';
      pen.beginPath();
      pen.roundRect(column + 0.02, row + 0.02, 0.96, 0.96, walls ? 0.14 : 0.06);
      pen.fill();
    }
  }
}

/** The farthest point that can be seen from `from` at a heading. */
function edgeOfSight(from: Vec3, heading: number, range: number): Vec3 {
  const at = (far: number): Vec3 => ({
    x: from.x + Math.sin(heading) * far,
    y: 0,
    z: from.z + Math.cos(heading) * far,
  });
  let [clear, hidden] = [0, Math.min(range, tiles.width + tiles.height)];
  while (hidden - clear > 0.03) {
    const middle = (clear + hidden) / 2;
    if (blocked(from, at(middle))) hidden = middle;
    else clear = middle;
  }
  return at(hidden);
}

function drawSight(pen: Pen, { guard: { position, heading }, eyes: { sight } }: Cast, colour: string): void {
  if (!sight) return;
  pen.fillStyle = `${colour}45`;
  pen.beginPath();
  pen.moveTo(position.x, position.z);
  for (let ray = 0; ray <= RAYS; ray++) {
    const { x, z } = edgeOfSight(position, heading + (ray / RAYS - 0.5) * sight.fieldOfView, sight.range);
    pen.lineTo(x, z);
  }
  pen.fill();
}

function write(pen: Pen, text: string, x: number, z: number): void {
  pen.save();
  pen.translate(x, z);
  // Browsers do not draw a font of under a pixel well, whatever the scale.
  pen.scale(1 / 28, 1 / 28);
  pen.font = '600 14px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.strokeStyle = '#1c2233';
  pen.lineWidth = 4;
  pen.lineJoin = 'round';
  pen.setLineDash([]);
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

function drawAgent(pen: Pen, agent: Agent, colour: string, name: string): void {
  const { position, forward } = agent;
  const disc = (ahead: number, radius: number): void => {
    pen.beginPath();
    pen.arc(position.x + forward.x * ahead, position.z + forward.z * ahead, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = 0.06;
  pen.setLineDash([0.12, 0.16]);
  pen.beginPath();
  // From the far end, so that the dashes stand still.
  for (const { x, z } of [position, ...agent.path()].reverse()) pen.lineTo(x, z);
  pen.stroke();
  disc(0, 0.4);

  write(pen, name, position.x, position.z + (position.z < 1.2 ? 0.95 : -0.6));
  pen.fillStyle = '#161a26';
  disc(0.22, 0.1);
}

/** Draws the yard from above, with a pen whose unit is a metre. */
export function drawYard(pen: Pen, cast: Cast, hint: string): void {
  const colour = cast.eyes.sensed().length > 0 ? ALARMED : CALM;
  pen.fillStyle = '#1c2233';
  pen.fillRect(0, 0, tiles.width, tiles.height);
  drawTiles(pen, false);
  drawSight(pen, cast, colour);
  drawTiles(pen, true);
  drawAgent(pen, cast.thief, THIEF, 'thief');
  drawAgent(pen, cast.guard, colour, 'guard');
  pen.fillStyle = '#c3c9dc';
  write(pen, hint, tiles.width / 2, tiles.height - 0.32);
}
