import {
  ColliderDesc,
  QueryFilterFlags,
  Ray,
  type RigidBody,
  RigidBodyDesc,
  World,
} from '@dimforge/rapier3d-deterministic-compat';
import type { Agent, MeshEditor, Vec3 } from '@tickwork/navmesh-movement';
import type { Part } from '@tickwork/save-game';

// #region agents
/** Metres from an agent's feet to the middle of its capsule, which clears the ground and low steps. */
const MIDDLE = 1.1;
const middleOf = ({ position: { x, y, z } }: Agent): Vec3 => ({ x, y: y + MIDDLE, z });

/** Gives an agent a body. Keep its `handle`, since a load makes all of Rapier's objects anew. */
export function addBody(world: World, agent: Agent): RigidBody {
  const { x, y, z } = middleOf(agent);
  const body = world.createRigidBody(RigidBodyDesc.kinematicPositionBased().setTranslation(x, y, z));
  world.createCollider(ColliderDesc.capsule(0.9 - agent.radius, agent.radius), body);
  return body;
}

/** Call it between `crowd.update` and `world.step`. The body follows its agent, and shoves what is loose. */
export function moveBody(body: RigidBody, agent: Agent): void {
  body.setNextKinematicTranslation(middleOf(agent));
}
// #endregion agents

// #region props
/** Call it after `world.step`. A heavy prop at rest is an obstacle, so that routes go round it. `radius` holds it at any angle. */
export function markProp(editor: MeshEditor, name: string, prop: RigidBody, radius: number): void {
  if (!prop.isSleeping()) editor.remove(name);
  else if (!editor.get(name))
    editor.setObstacle(name, { centre: prop.translation(), radius, height: 2 * radius });
}
// #endregion props

// #region sight
/** Whether the level or a prop is in the way, for senses' `blocked`. Agents' bodies are not, or each would hide its own eye. */
export function isBlocked(world: World, from: Vec3, to: Vec3): boolean {
  const ray = new Ray(from, { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z });
  return world.castRay(ray, 1, true, QueryFilterFlags.EXCLUDE_KINEMATIC) !== null;
}
// #endregion sight

// #region save
/** The game's physics as a part of its save. Give `defineSave` a `dispose` that calls `world.free()`. */
export function physicsPart(game: { world: World }): Part {
  return {
    save: () => btoa(Array.from(game.world.takeSnapshot(), (byte) => String.fromCharCode(byte)).join('')),
    restore(saved: string): void {
      const world = World.restoreSnapshot(Uint8Array.from(atob(saved), (letter) => letter.charCodeAt(0)));
      if (!world) throw new Error('Rapier cannot read this snapshot.');
      game.world.free();
      game.world = world;
    },
  };
}
// #endregion save
