import { refuse } from '@tickwork/internal';
import type { WalkerOptions } from './api/nav-mesh';
import { checkList, checkRecord, indexOf } from './checks';
import { Access } from './mesh/access';
import type { Surface } from './mesh/surface';

/** A walker's costs, by area. Infinity forbids one. */
export function readCosts(costs: WalkerOptions['costs']): [area: string, cost: number][] {
  const entries = Object.entries(checkRecord('costs', costs));
  for (const [area, cost] of entries)
    if (!(typeof cost === 'number' && cost > 0))
      refuse(`The cost of area "${area}"`, 'a number above 0', cost);
  return entries;
}

/** Checks a walker's keys and costs against a mesh. */
export function readAccess(surface: Surface, { keys = [], costs = {} }: Partial<WalkerOptions>): Access {
  const gates = Array.from(checkList('keys', keys), (gate) => indexOf('gate', surface.gateNames, gate));
  const factors = new Map<number, number>();
  for (const [area, cost] of readCosts(costs)) factors.set(indexOf('area', surface.areaNames, area), cost);
  return new Access(surface, gates, factors);
}
