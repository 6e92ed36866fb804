import { distance, type GroundPoint } from '@tickwork/demo-kit/sim';
import type { Game } from './game';
import type { Ghost } from './ghost/ghost';
import { attackProgress, poseOf } from './ghost/pose';
import { asPrey, isExposed } from './ghost/senses';
import { DOORS, MACHINES, ROOMS, roomAt } from './house';
import { obstruction } from './obstacles';
import { isMoving } from './players/step-player';
import { promptFor } from './players/use';
import type { GameEvent, GhostSnapshot, PlayerId, PlayerSnapshot, SightRay, Snapshot } from './protocol';
import { MACHINE, PLAYER } from './settings';
import type { Player } from './state';

const onGround = ({ x, z }: GroundPoint): GroundPoint => ({ x, z });

/** A copy that has been through JSON, and so is what a distant reader would get. */
export function throughJson<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}

/** Describes the game, sharing nothing with it. */
export function takeSnapshot(game: Game, events: GameEvent[]): Snapshot {
  return throughJson(describeGame(game, events));
}

/** Describes the game with some of its own objects, which the next step changes. */
export function describeGame(game: Game, events: GameEvent[]): Snapshot {
  const { world, ghost } = game;
  const { tick, round, phase, difficulty, damage, prints } = world.state;
  const players = world.state.players.filter(({ present }) => present);
  return {
    tick,
    round,
    phase,
    difficulty,
    players: players.map((player) => describePlayer(game, player)),
    ghost: describeGhost(ghost, players),
    doors: DOORS.map(({ id }) => ({ id, open: world.isOpen(id) })),
    machines: MACHINES.map(({ id }, i) => ({ id, health: (MACHINE.blows - damage[i]) / MACHINE.blows })),
    prints,
    events,
  };
}

function activityOf({ world, ghost }: Game, player: Player): PlayerSnapshot['activity'] {
  if (player.sanity === 0) return 'dead';
  if (ghost.pinned === player) return 'pinned';
  if (player.hidingIn !== null) return 'hiding';
  if (world.state.phase !== 'playing') return 'idle';
  if (isMoving(player)) return player.controls.run ? 'running' : 'walking';
  const wrecking = player.controls.using && promptFor({ world, ghost }, player)?.action === 'wreck';
  return wrecking ? 'wrecking' : 'idle';
}

function nearnessOf(ghost: Ghost, { position }: Player): number {
  const [near, far] = PLAYER.feels;
  return Math.min(Math.max((far - distance(position, ghost.position)) / (far - near), 0), 1);
}

function describePlayer(game: Game, player: Player): PlayerSnapshot {
  const { id, position, heading, sanity, torch, hidingIn } = player;
  return {
    id,
    position,
    heading,
    activity: activityOf(game, player),
    sanity,
    torch,
    hunted: game.ghost.target === player,
    hidingIn,
    room: (roomAt(position) ?? ROOMS[0]).id,
    prompt: promptFor(game, player),
    nearness: nearnessOf(game.ghost, player),
  };
}

function describeGhost(ghost: Ghost, players: Player[]): GhostSnapshot {
  const { state, brain, settings, body } = ghost;
  return {
    kind: ghost.kind.id,
    position: ghost.position,
    heading: ghost.heading,
    speed: ghost.speed,
    opacity: state.look.opacity,
    pose: poseOf(ghost),
    state: brain.current,
    previousState: brain.previous ?? null,
    timeInState: brain.timeInState,
    movement: state.movement,
    target: state.target,
    attack: state.attack && {
      kind: state.attack.kind,
      progress: attackProgress(ghost),
    },
    door: state.door,
    cone: {
      eye: ghost.eye.position,
      range: settings.sightRange,
      fieldOfView: settings.fieldOfView,
      alertDistance: settings.alertDistance,
    },
    rays: players.map((player) => describeRay(ghost, player)),
    memories: ghost.senses.memories().map(({ id, position, age, awareness }) => ({
      player: id as PlayerId,
      position: onGround(position),
      age,
      awareness,
    })),
    path: body.agent.path().map(onGround),
  };
}

function describeRay({ eye, senses, world }: Ghost, player: Player): SightRay {
  const prey = asPrey(player);
  const [from, to] = [eye.position, prey.position];
  const result = isExposed(player) ? senses.explain(eye, prey) : 'ignored';
  const stop = result === 'blocked' ? obstruction(world, from, to) : undefined;
  const along = (axis: 'x' | 'y' | 'z'): number => from[axis] + (to[axis] - from[axis]) * (stop?.at ?? 1);
  return {
    player: player.id,
    to,
    result,
    hit: stop ? { point: { x: along('x'), y: along('y'), z: along('z') }, by: stop.by } : null,
    awareness: senses.recall(player.id)?.awareness ?? 0,
    sensed: senses.canSense(player.id),
  };
}
