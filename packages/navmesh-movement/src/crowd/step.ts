import { avoid } from './avoid';
import type { Body } from './body';
import { turn } from './heading';
import { integrate, noteProgress, overlaps, separate } from './move';
import { takeTurns } from './narrows';
import { JAMMED, relent } from './precedence';
import { noticeChanges, serveSearches } from './routing';
import { steer } from './steer';
import type { World } from './world';

/** The steps between two searches for an agent's neighbours; twice as many while it is clear of them. */
const LOOK_PERIOD = 4;
/** The rounds of pushing apart in a step. */
const ROUNDS = 5;

/** The indices of the bodies that may overlap, and with how many. */
const pressed: number[] = [];
const closeCounts: number[] = [];

function look(world: World, bodies: Body[]): void {
  const { grid } = world;
  grid.build(bodies);
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const period = body.touching ? LOOK_PERIOD : 2 * LOOK_PERIOD;
    if (body.nearCount < 0 || world.isDue(body, period)) grid.findNear(body, world.roster.near);
  }
}

function steerAll(world: World, bodies: Body[]): void {
  for (let i = 0; i < bodies.length; i++) {
    steer(world, bodies[i]);
    world.roster.note(bodies[i]);
  }
}

function giveWay(world: World, bodies: Body[]): void {
  for (let i = 0; i < bodies.length; i++) {
    takeTurns(world, bodies[i]);
    if (bodies[i].stuck > JAMMED) relent(world, bodies[i]);
  }
}

function avoidAll(world: World, bodies: Body[]): void {
  for (let i = 0; i < bodies.length; i++) avoid(world, bodies[i]);
}

function moveAll(world: World, bodies: Body[]): void {
  let count = 0;
  for (let i = 0; i < bodies.length; i++) {
    integrate(world, bodies[i]);
    pressed[count] = i;
    closeCounts[count] = bodies[i].closeCount;
    count += +bodies[i].touching;
  }
  // Only those who were pushed take part in the next round.
  for (let round = 0; round < ROUNDS; round++) {
    const before = count;
    count = 0;
    for (let i = 0; i < before; i++) {
      if (!overlaps(world.roster, pressed[i], closeCounts[i]) || !separate(world, bodies[pressed[i]]))
        continue;
      pressed[count] = pressed[i];
      closeCounts[count++] = closeCounts[i];
    }
  }
}

function ground({ surface }: World, bodies: Body[]): void {
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (body.x !== body.lastX || body.z !== body.lastZ)
      body.y = surface.heightAt(body.polygon, body.x, body.z);
  }
}

function finish(world: World, bodies: Body[]): void {
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (body.link < 0) noteProgress(world, body);
    turn(world, body);
    if (body.news !== undefined) world.hasNews = true;
  }
}

/** Called from a table, each is compiled by itself and has room to inline its callees, whose fractions then need no allocating. */
const PHASES = [look, steerAll, giveWay, avoidAll, moveAll, ground, finish];

/** Moves all bodies on by one step. */
export function runStep(world: World): void {
  world.dropRemoved();
  world.roster.fit(world.bodies.length);
  world.tick++;
  noticeChanges(world);
  serveSearches(world);
  for (let i = 0; i < PHASES.length; i++) PHASES[i](world, world.bodies);
}
