import { demand, distance, savedRandom } from '@tickwork/demo-kit/sim';
import type { NavMesh, SavedNavMeshState } from '@tickwork/navmesh-movement';
import { dataPart, defineSave, type Part, poolPart, type SaveDefinition } from '@tickwork/save-game';
import { createWorld } from './create-world';
import { camps, keep } from './field';
import { createGround, type Ground, raise, walkerOf } from './ground';
import { locate } from './marchers';
import { faultOfSite } from './planning';
import { MARCHER_KINDS, settings } from './settings';
import { type MarcherData, marcherSchema, type State, shotSchema, stateSchema } from './state';
import type { World } from './world';

const MARCHER_FIELDS = Object.keys(marcherSchema.entries) as (keyof MarcherData)[];

function gatesPart(mesh: NavMesh): Part {
  return { save: () => mesh.saveState(), restore: (saved: SavedNavMeshState) => mesh.restoreState(saved) };
}

function describeGround({ editor, meshes: { small, large } }: Ground): string {
  return JSON.stringify([editor.save(), small.saveState(), large.saveState()]);
}

/** Refuses meshes that are not what the buildings make, or on which the keep is sealed off. */
function checkGround(ground: Ground, { buildings, lastBuildingId }: State): void {
  const expected = createGround();
  for (const [index, building] of buildings.entries()) {
    const where = `state.buildings.${index}`;
    const { id } = building;
    demand(
      id > (buildings[index - 1]?.id ?? 0) && id <= lastBuildingId,
      where,
      `Its id, ${id}, is out of order`,
    );
    demand(!faultOfSite(building), where, 'It cannot stand there');
    raise(expected, building, buildings);
  }
  demand(describeGround(ground) === describeGround(expected), 'edits', 'They do not match the buildings');
  const isOpen = camps.every((camp) => ground.meshes.large.isReachable(camp, keep, { closedGates: 'wait' }));
  demand(isOpen, 'state.buildings', 'They seal the keep off');
}

function checkCounts({ state: { mode, phase, wave, sent }, marchers, shots }: World): void {
  demand(shots.active <= 10 * settings.mostBuildings, 'shots', 'There are too many');
  const mustered = mode === 'sandbox' ? settings.sandbox : sent;
  for (const kind of MARCHER_KINDS) {
    const alive = [...marchers].filter((marcher) => marcher.kind === kind).length;
    const fits = alive <= mustered[kind] && sent[kind] <= (settings.waves[wave - 1]?.[kind] ?? 0);
    demand(fits, 'state.sent', `It does not fit the number of each ${kind}`);
  }
  const fits =
    phase === 'resting'
      ? wave < settings.waves.length && marchers.active === 0
      : wave > 0 || mode === 'sandbox';
  demand(fits, 'state.phase', `It does not fit wave ${wave}`);
}

/** Gives each marcher its agent, and refuses a crowd that is not theirs. */
function joinAgents({ crowd, marchers }: World): void {
  const agents = [...crowd];
  demand(agents.length === marchers.active, 'crowd', 'It does not have one agent for each marcher');
  for (const [index, marcher] of [...marchers].entries()) {
    const agent = agents[index];
    const { id, mesh, destination, status } = agent;
    const isMarching = destination ? distance(destination, keep) < 1 : status === 'unreachable';
    const fits = id === marcher.id && mesh === walkerOf(marcher.kind).mesh && isMarching;
    demand(fits, `marchers.${index}`, `Agent ${id} is not this ${marcher.kind} on its way to the keep`);
    marcher.agent = agent;
    locate(marcher);
  }
}

/** How a game is saved, and loaded into a new world on the same bus. */
export function defineWorldSave(bus: World['bus']): SaveDefinition<World> {
  return defineSave({
    name: 'siege',
    version: 1,
    create: () => createWorld(0, 'campaign', bus),
    // The order matters: the edits make the gates that the meshes' states close, and the crowd's routes lie on the result.
    parts: ({ random, state, ground: { editor, meshes }, crowd, marchers, shots }) => ({
      random,
      state: dataPart(state, { schema: stateSchema }),
      edits: editor,
      meshes: { small: gatesPart(meshes.small), large: gatesPart(meshes.large) },
      crowd,
      marchers: poolPart(marchers, (marcher) =>
        dataPart(marcher, { schema: marcherSchema, only: MARCHER_FIELDS }),
      ),
      shots: poolPart(shots, (shot) => dataPart(shot, { schema: shotSchema })),
    }),
    legacy: ({ format, version, random, ...parts }) =>
      format === 'tickwork/siege' && version === 1
        ? { version, parts: { ...parts, random: savedRandom(random) } }
        : undefined,
    afterLoad(world) {
      checkCounts(world);
      checkGround(world.ground, world.state);
      joinAgents(world);
    },
  });
}
