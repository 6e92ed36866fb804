// Crossing off-mesh links.
import type { Body } from './body';
import { headFor, LINK, STRIDE } from './waypoints';
import type { World } from './world';

/** Takes the link at the body's waypoint. */
export function startLink(world: World, body: Body): void {
  body.link = body.route[body.leg + LINK];
  body.setOut();
  body.copy(world.surface.passages[body.link].to);
  // The link's far end needs no visit, unless the next link starts there.
  headFor(body, body.leg + STRIDE);
  if (body.way === 'corner') headFor(body, body.leg + STRIDE);
  body.progress = body.progressed = body.stuck = 0;
  body.strayed = false;
  body.news = 'linkStarted';
}

/** Moves a body along its link, unless the game does. */
export function crossLink(world: World, body: Body): void {
  const dx = body.x - body.lastX;
  const dy = body.y - body.lastY;
  const dz = body.z - body.lastZ;
  const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
  const speed = body.paused || body.links === 'manual' ? 0 : body.top;
  const progress = Math.min(1, body.progress + (speed * world.step) / (length + 1e-12));
  body.progressed = progress - body.progress;
  body.progress = progress;
}

/** Puts a body back on the mesh, where it stands. */
export function land(body: Body): void {
  body.link = body.nearCount = -1;
  body.closeCount = 0;
  if (body.news === 'linkStarted') body.news = undefined;
  body.setOut();
}
