// The village's wiring: the only file that knows of the registry.
import { createEventBus } from '@tickwork/event-bus';
import type { NavMesh } from '@tickwork/navmesh-movement';
import { createNpcWorld, type NpcWorld } from '@tickwork/npc-schedule';
import type { SceneGraph } from '@tickwork/scene-routing';
import { createRegistry, defineSingleton, type Registry } from '@tickwork/singleton-registry';
import { createClock } from '@tickwork/time-tracker';
import { places } from './content/places';
import type { SceneId } from './content/scenes';
import type { VillagerId } from './content/villagers';
import type { GameEvents } from './events';
import { createMeshes } from './meshes';
import { settings } from './settings';
import { newState } from './state';
import { Animals } from './systems/animals';
import type { Context } from './systems/context';
import { Crops } from './systems/crops';
import { Dialogue } from './systems/dialogue';
import { Fences } from './systems/fences';
import { Foraging } from './systems/foraging';
import { Relationships } from './systems/relationships';
import { Shipping } from './systems/shipping';
import { Shop } from './systems/shop';
import { planShifts } from './systems/shop-hours';
import { rainsOn } from './systems/weather';
import { createMap, type Timetables } from './timetables';

/** The logical state and its systems. It has no player and no bodies, so it is the same whoever looks. */
export interface Village extends Context {
  /** Decides the weather. */
  seed: number;
  meshes: Record<SceneId, NavMesh>;
  map: SceneGraph<SceneId>;
  world: NpcWorld<VillagerId, string, SceneId, { rain: boolean }>;
  crops: Crops;
  fences: Fences;
  animals: Animals;
  shipping: Shipping;
  shop: Shop;
  foraging: Foraging;
  relationships: Relationships;
  dialogue: Dialogue;
  dispose(): void;
}

const dispose = (thing: { dispose(): void }): void => thing.dispose();

const TheState = defineSingleton('state', newState);
const TheTimetables = defineSingleton('timetables', (): Timetables => {
  throw new Error('The timetables must be provided.');
});
const TheBus = defineSingleton('bus', () => createEventBus<GameEvents>(), { dispose });
const TheClock = defineSingleton('clock', (): Context['clock'] => createClock({ start: settings.wakeAt }), {
  dispose,
});
const TheMeshes = defineSingleton('meshes', createMeshes);
const TheMap = defineSingleton('map', (get) => createMap(get(TheMeshes)), { dispose });
const TheWorld = defineSingleton(
  'world',
  (get): Village['world'] =>
    createNpcWorld({
      clock: get(TheClock),
      map: get(TheMap),
      places,
      facts: { rain: false },
      npcs: get(TheTimetables),
    }),
  { dispose },
);

/**
 * Makes the village of a new game.
 *
 * @throws If the timetables name an unknown place or fact.
 */
export function createVillage(timetables: Timetables, seed: number): Village {
  const registry = createRegistry();
  registry.provide(TheTimetables, timetables);
  try {
    return assemble(registry, seed);
  } catch (error) {
    // The map listens to meshes that all games share, and would outlive a refused sheet.
    registry.dispose();
    throw error;
  }
}

function assemble(registry: Registry, seed: number): Village {
  const [timetables, meshes] = [registry.get(TheTimetables), registry.get(TheMeshes)];
  const context: Context = {
    state: registry.get(TheState),
    clock: registry.get(TheClock),
    bus: registry.get(TheBus),
  };
  const { clock, bus } = context;
  const [map, world] = [registry.get(TheMap), registry.get(TheWorld)];
  const isRaining = (): boolean => world.fact('rain');

  // What falls on one instant runs in the order in which it is set up here.
  const crops = new Crops(context, isRaining);
  const startDay = (): void => {
    world.setFact('rain', rainsOn(Math.floor(clock.minutes / clock.calendar.minutesPerDay), seed));
    bus.emit('midnight');
  };
  clock.daily('00:00', startDay, { label: 'midnight' });
  clock.every({ minutes: 15 }, () => bus.emit('quarterHour'), { label: 'quarter hour' });
  const dialogue = new Dialogue(world);
  const systems = {
    crops,
    dialogue,
    fences: new Fences(context, meshes.farm, world),
    animals: new Animals(context),
    shipping: new Shipping(context),
    shop: new Shop(context, world, (today) => planShifts(timetables, seed, today)),
    foraging: new Foraging(context),
    relationships: new Relationships(context, isRaining),
  };

  return { ...context, ...systems, seed, meshes, map, world, dispose: () => void registry.dispose() };
}
