import type { Surface } from '../mesh/surface';
import type { Planner } from '../search/planner';
import type { Body } from './body';
import { NeighbourGrid } from './neighbours';

/** What a crowd saves besides its agents. */
export class WorldState {
  /** The number of steps so far. */
  tick = 0;
  /** The seconds by which the steps have run ahead of the time given to `update`. */
  ahead = 0;
  nextId = 1;
  /** The id of the last agent whose turn it was to search. */
  served = 0;
  /** The gates and costs that the routes were planned for. */
  plannedFor = '';
}

/** All that the parts of a step share. */
export class World extends WorldState {
  /** In order of id. Removed ones stay until the next step. */
  bodies: Body[] = [];
  byId = new Map<number, Body>();
  readonly grid = new NeighbourGrid();
  /** The surface's revision when `plannedFor` was last compared with it. */
  revision = -1;
  /** Whether a body has an event to report. */
  hasNews = false;
  /** False only if no body waits for a search. */
  hasSearches = false;
  // Each starts as a number, or V8 would keep it in a slot for any value.
  readonly step: number = 0.5;
  readonly within: number = 0.5;
  readonly searchesPerStep: number = 0.5;
  readonly surface: Surface;
  readonly planner: Planner;

  constructor(surface: Surface, planner: Planner, step: number, within: number, searchesPerStep: number) {
    super();
    this.surface = surface;
    this.planner = planner;
    this.step = step;
    this.within = within;
    this.searchesPerStep = searchesPerStep;
  }

  /** Whether it is this body's turn for work that is done every so many steps, a power of two. */
  isDue(body: Body, period: number): boolean {
    return ((this.tick + body.id) & (period - 1)) === 0;
  }
}
