// Crossing off-mesh links.
import type { Body } from './body';
import { LINK, STRIDE } from './waypoints';
import type { World } from './world';

/** Takes the link at the body's waypoint. */
export function startLink(world: World, body: Body): void {
  body.link = body.route[body.leg + LINK];
  body.last.copy(body);
  body.copy(world.surface.passages[body.link].to);
  // The link's far end needs no visit, unless the next link starts there.
  body.leg += STRIDE;
  if (body.route[body.leg + LINK] < 0 && body.leg + STRIDE < body.end) body.leg += STRIDE;
  body.progress = body.progressed = body.stuck = 0;
  body.strayed = false;
  body.news = 'linkStarted';
}

/** Moves a body along its link, unless the game does. */
export function crossLink(world: World, body: Body): void {
  const { x, y, z } = body.last;
  const length = Math.sqrt(
    (body.x - x) * (body.x - x) + (body.y - y) * (body.y - y) + (body.z - z) * (body.z - z),
  );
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
  body.last.copy(body);
}
