import { show, TERRAIN } from '@tickwork/internal';
import type { NavMesh, QueryOptions } from '@tickwork/navmesh-movement';
import type { ChangingWalk, Vec3 } from '@tickwork/scene-routing';
import { unknownName } from '../content/suggest';
import { createMeshTerrain } from './mesh-terrain';

/**
 * Makes a scene graph's `walk` from a navmesh for each scene, so that timetables follow the paths that bodies take. Walks
 * follow the ground's height. There is no walk between points that a mesh does not join, or that are farther from it than
 * `within`.
 *
 * @param meshes - By scene, and then the graph follows their edits, gates and costs; or a function that is asked whenever a mesh is
 * needed. After changing a mesh that a function gives, call the graph's `invalidate`.
 */
export function createMeshWalk<Scene extends string>(
  meshes: Readonly<Record<Scene, NavMesh>> | ((scene: Scene) => NavMesh),
  options: QueryOptions = {},
): (scene: Scene, from: Readonly<Vec3>, to: Readonly<Vec3>) => Vec3[] | undefined {
  const lookUp = typeof meshes === 'function' ? meshes : lookUpIn(meshes);
  const meshOf = (scene: string): NavMesh => checkMesh(scene, lookUp(scene as Scene));
  const query = { ...options, followGround: true };
  const walk = (scene: Scene, from: Vec3, to: Vec3): Vec3[] | undefined => {
    const mesh = meshOf(scene);
    const { status, points } = mesh.findPath(mesh.wayOut?.(from) ?? from, to, query);
    return status === 'complete' ? points : undefined;
  };
  // A door that bodies open for themselves must not change timetables, which would then depend on being watched.
  const isHeeded = (gate: string): boolean => query.closedGates !== 'wait' && !query.keys?.includes(gate);
  const onChange: ChangingWalk['onChange'] = (listener) => {
    const stops = Object.entries<NavMesh>(typeof meshes === 'function' ? {} : meshes).flatMap(
      ([scene, mesh]) => [
        mesh.events?.on('changed', () => listener(scene)),
        mesh.events?.on('switched', ({ gates, areas }) => {
          if (areas.length > 0 || gates.some(isHeeded)) listener(scene);
        }),
      ],
    );
    return () => {
      for (const stop of stops) stop?.();
    };
  };
  return Object.assign(walk, { onChange, [TERRAIN]: createMeshTerrain(meshOf, query.within) });
}

function lookUpIn(meshes: Readonly<Record<string, NavMesh>>): (scene: string) => NavMesh {
  if (
    typeof meshes !== 'object' ||
    !meshes ||
    Symbol.iterator in meshes ||
    'function' === typeof meshes.findPath
  ) {
    throw new TypeError(
      'meshes must be an object with a navmesh for each scene, such as { town: mesh }, or a function from scene to navmesh.',
    );
  }
  const byScene = new Map(Object.entries(meshes).map(([scene, mesh]) => [scene, checkMesh(scene, mesh)]));
  return (scene) => {
    const mesh = byScene.get(scene);
    if (!mesh)
      throw new RangeError(`Every scene needs a navmesh. ${unknownName('scene', scene, byScene.keys())}`);
    return mesh;
  };
}

function checkMesh(scene: string, mesh: NavMesh): NavMesh {
  if (typeof mesh?.findPath === 'function') return mesh;
  throw new TypeError(`The mesh of scene "${scene}" must be a navmesh, but is ${show(mesh)}.`);
}
