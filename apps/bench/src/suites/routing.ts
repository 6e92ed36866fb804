import type { Route } from '@tickwork/scene-routing';
import { compare } from '../harness/report';
import { limitTarget, speedTarget, timeRatio } from '../harness/targets';
import type { Case, Contender, Results, Suite, Verdict } from '../harness/types';
import { createWorld, QUERIES, type World } from './routing-world';

const SIZES = [20, 200, 2000];
const CACHED = 'Cached, 200 scenes';
const uncachedTitle = (count: number): string => `Uncached, ${count.toLocaleString('en')} scenes`;

/** Finds a route, and returns its cost. */
type Ask = (from: string, to: string) => number;
type Load = (world: World) => Promise<Ask>;

const costOf = (route: Route | undefined): number => (route?.status === 'found' ? route.cost : Number.NaN);

async function uncached(world: World): Promise<Ask> {
  const map = (await import('@tickwork/scene-routing')).createSceneGraph(world);
  return (from, to) => {
    // Invalidating any scene drops every cached route and search.
    map.invalidate(from);
    return costOf(map.route(from, to));
  };
}

async function cached(world: World): Promise<Ask> {
  const map = (await import('@tickwork/scene-routing')).createSceneGraph(world);
  return (from, to) => costOf(map.route(from, to));
}

async function lookupTable(world: World): Promise<Ask> {
  const map = (await import('@tickwork/scene-routing')).createSceneGraph(world);
  const table = new Map(world.scenes.map((scene) => [scene, new Map<string, Route>()]));
  for (const { from, to } of world.queries) table.get(from)?.set(to, map.route(from, to));
  return (from, to) => costOf(table.get(from)?.get(to));
}

function ngraph(search: 'aStar' | 'nba'): Load {
  return async ({ doors }) => {
    const graph = (await import('ngraph.graph')).default<Map<string | number, number>, number>();
    for (const { from, to, cost } of doors) graph.addLink(from, to, cost);
    // Its paths carry no cost, so each node keeps those of its links for the checksum.
    graph.forEachNode((node) => {
      node.data = new Map(
        [...(node.links ?? [])].map(({ fromId, toId, data }) => [fromId === node.id ? toId : fromId, data]),
      );
    });
    const finder = (await import('ngraph.path')).default[search](graph, {
      distance: (_from, _to, link) => link.data,
    });
    return (from, to) => {
      const path = finder.find(from, to);
      let cost = 0;
      for (let i = 1; i < path.length; i++) cost += path[i].data.get(path[i - 1].id) ?? 0;
      return cost;
    };
  };
}

function createCase(title: string, count: number, entrants: [string, Contender['role'], Load][]): Case {
  const contenders = entrants.map(
    ([name, role, load]): Contender => ({
      name,
      role,
      async setUp() {
        const world = createWorld(count);
        const ask = await load(world);
        return {
          run() {
            let sum = 0;
            for (const { from, to } of world.queries) sum += ask(from, to);
            return sum;
          },
        };
      },
    }),
  );
  return { title, operations: QUERIES, contenders };
}

function cachedTarget(results: Results): Verdict {
  const ratio = timeRatio(results, CACHED, 'Tickwork', 'lookup table');
  return limitTarget(`${CACHED}: time of Tickwork against a lookup table`, ratio, 1.5, '×');
}

/**
 * Whole routes between scenes.
 *
 * Uncached, Tickwork's time includes `invalidate`, the search, building the frozen route with its crossings and legs, and storing
 * it. Those fixed costs weigh most on the smallest map.
 */
export const routing: Suite = {
  name: 'routing',
  operation: 'one route',
  cases: [
    ...SIZES.map((count) =>
      createCase(uncachedTitle(count), count, [
        ['Tickwork', 'ours', uncached],
        ['ngraph.path, A*', 'peer', ngraph('aStar')],
        ['ngraph.path, NBA*', 'peer', ngraph('nba')],
      ]),
    ),
    createCase(CACHED, 200, [
      ['Tickwork', 'ours', cached],
      ['lookup table', 'floor', lookupTable],
    ]),
  ],
  judge: (results) => [
    ...SIZES.map((count) => speedTarget(results, uncachedTitle(count), 'Tickwork', 2.5)),
    cachedTarget(results),
  ],
  report: (results) => ({
    comparisons: [
      ...SIZES.map(uncachedTitle).map((title) => compare(results, title, 'Tickwork', title)),
      compare(results, CACHED, 'Tickwork', CACHED, { against: 'lookup table' }),
    ],
  }),
};
