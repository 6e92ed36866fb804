import { distance } from '@tickwork/demo-kit/sim';
import { hypot } from '@tickwork/replay/math';
import { PLACES } from './places';
import { settings } from './settings';
import type { Sim, Thing, ThingKind } from './state';
import { changeBar } from './survival';
import type { ReadonlyTerrain } from './terrain';
import { sun } from './time';
import type { World } from './world';

const NEEDS = ['food', 'water'] as const;

/** Lists all things. {@link refreshThings} gives them their heights and says which can be had. */
export function createThings(): Thing[] {
  return (Object.keys(PLACES) as ThingKind[])
    .flatMap((kind) => PLACES[kind].map(([x, z]) => ({ kind, x, z })))
    .map((place, id) => ({ id, ...place, y: 0, available: false }));
}

/** Works out what follows from the ground, the time and what was taken, none of which needs saving twice. */
export function refreshThings({ state, terrain, clock, taken }: World): void {
  const day = sun.isUpAt(clock.minutes);
  for (const thing of state.things) {
    const asleep = day && settings.things[thing.kind].nightOnly;
    thing.y = terrain.surfaceAt(thing.x, thing.z);
    const displaced = terrain.isHole(thing.x, thing.z) || isStranded(terrain, thing);
    thing.available = !asleep && !taken.has(thing.id) && !displaced;
  }
}

/** Whether a thing of the sea has been raised out of its depth, which would spare the dive for it. */
export function isStranded(terrain: ReadonlyTerrain, { kind, x, y, z }: Thing): boolean {
  return settings.things[kind].home === 'sea' && y > terrain.naturalHeightAt(x, z) + settings.strandingRise;
}

/** Puts regrowth, dusk and dawn on the clock. */
export function scheduleThings(world: World): void {
  const { clock, bus } = world;
  clock.onAlarm('regrow', ({ id }) => {
    world.taken.delete(id);
    refreshThings(world);
  });
  const turns = { dawn: settings.time.sunrise, dusk: settings.time.sunset };
  for (const label of ['dawn', 'dusk'] as const) {
    const turn = (): void => {
      refreshThings(world);
      bus.emit(label, { day: clock.now.day });
    };
    clock.daily(turns[label], turn, { label });
  }
}

/** The nearest thing that can be had, if the player can reach it. */
export function thingInReach({ player, things }: Sim['state']): Readonly<Thing> | undefined {
  const away = ({ x, y, z }: Thing): number => hypot(x - player.x, y - player.y, z - player.z);
  return nearest(
    things.filter((thing) => thing.available && away(thing) <= settings.player.reach),
    away,
  );
}

/** The nearest thing that can be had and fills a bar. */
export function nearestSource(
  { player, things }: Sim['state'],
  bar: 'food' | 'water',
): Readonly<Thing> | undefined {
  const sources = things.filter(({ available, kind }) => available && settings.things[kind][bar] > 0);
  return nearest(sources, (thing) => distance(player, thing));
}

/** Whether a thing would raise any bar. One that would not is left where it is. */
export function wouldHelp({ bars }: Sim['state'], { kind }: Thing): boolean {
  return NEEDS.some((bar) => settings.things[kind][bar] > 0 && bars[bar] < settings.bars.max);
}

/** Eats or drinks what is in reach. */
export function consume(world: World): void {
  const { state, clock, bus } = world;
  const thing = thingInReach(state);
  if (!thing || !wouldHelp(state, thing)) return;
  const { id, kind } = thing;
  const before = { ...state.bars };
  for (const bar of NEEDS) changeBar(world, bar, settings.things[kind][bar]);
  state.meals++;
  world.taken.add(id);
  clock.setAlarm('regrow', { hours: settings.things[kind].regrowHours }, { id });
  refreshThings(world);
  bus.emit('consumed', {
    id,
    kind,
    food: state.bars.food - before.food,
    water: state.bars.water - before.water,
  });
}

function nearest(things: Thing[], away: (thing: Thing) => number): Thing | undefined {
  return things.sort((a, b) => away(a) - away(b))[0];
}
