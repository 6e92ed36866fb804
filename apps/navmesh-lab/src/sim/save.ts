import { between, demand, parseOrThrow, savedRandom } from '@tickwork/demo-kit/sim';
import { loadNavMesh, type SavedNavMesh, type SavedNavMeshState } from '@tickwork/navmesh-movement';
import { dataPart, defineSave, type SaveDefinition } from '@tickwork/save-game';
import * as v from 'valibot';
import { createEmptyWorld } from './create-world';
import { stateSchema, thingsSchema } from './state';
import { survey } from './survey';
import { agentOf, pathOf, type Setting, type World } from './world';

const venueSchema = v.object({
  level: v.pipe(v.string(), v.maxLength(1000)),
  size: v.object({ radius: between(0.01, 100), height: between(0.01, 100) }),
  // Loading it checks it.
  mesh: v.custom<SavedNavMesh>(() => true),
});

function checkWorld(world: World): void {
  const { state, crowd } = world;
  const ids = [state.scout, ...state.walkers];
  for (const id of ids) agentOf(world, id);
  demand(
    new Set(ids).size === ids.length && ids.length === crowd.size,
    'state.walkers',
    'It must list each agent once',
  );
  // This is what refuses ends that are out of range.
  pathOf(world);
}

/** How a lab is saved, and loaded into a new world. A save from before they carried a venue is taken to be of `home`. */
export function defineWorldSave(home: Setting): SaveDefinition<World> {
  let away = home;

  /** The last two venues are kept, so that a seek needs no new survey, and a view can tell by identity that it is the same place. */
  function create(saved: unknown): World {
    const venue = parseOrThrow('The venue', venueSchema, saved);
    const mesh = loadNavMesh(venue.mesh);
    const text = JSON.stringify(venue);
    const known = [home, away].find((each) => JSON.stringify(each.venue) === text);
    if (!known) away = { venue, survey: survey(mesh), bus: home.bus };
    return createEmptyWorld(0, known ?? away, mesh);
  }

  return defineSave({
    name: 'navmesh-lab',
    version: 3,
    create: (saved) => create(saved?.venue),
    // The things make gates and areas that the mesh's state names, and the crowd's routes lie on the result.
    parts: ({ venue, random, state, things, mesh, crowd }) => ({
      // `create` has read it.
      venue: { save: () => venue, restore: () => {} },
      random,
      state: dataPart(state, { schema: stateSchema }),
      things: {
        save: () => things.all,
        restore: (saved: unknown) => things.replace(parseOrThrow('The list', thingsSchema, saved)),
      },
      mesh: { save: () => mesh.saveState(), restore: (saved: SavedNavMeshState) => mesh.restoreState(saved) },
      crowd,
    }),
    legacy: ({ format, version, random, ...parts }) =>
      format === 'tickwork/navmesh-lab' && (version === 1 || version === 2)
        ? { version, parts: { ...parts, random: savedRandom(random) } }
        : undefined,
    migrations: {
      1: (parts) => ({ ...parts, things: [] }),
      2: (parts) => {
        const state = Object(parts.state);
        return { ...parts, venue: home.venue, state: { ...state, agentsAsked: state.agents } };
      },
    },
    afterLoad: checkWorld,
  });
}
