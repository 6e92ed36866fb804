import { between, limitLength, parseOrThrow } from '@tickwork/demo-kit/sim';
import * as v from 'valibot';
import { type Game, newGame } from './game';
import { KINDS } from './kinds';
import { newPlayer } from './players/player';
import { canAct, pressUse } from './players/use';
import { type Command, PLAYER_IDS, type PlayerId, type Receipt } from './protocol';
import { ATTACKS } from './settings';
import type { Player } from './state';
import { byId } from './world';

const modest = between(-1e6, 1e6);
const order = <Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.strictObject({ type: v.literal(type), player: v.picklist(PLAYER_IDS), ...fields });

/** Checks the id of a kind of ghost. */
export const kindSchema: v.GenericSchema<string> = v.picklist(KINDS.map(({ id }) => id));

const commandSchema: v.GenericSchema<unknown, Command> = v.variant('type', [
  order('join', {}),
  order('leave', {}),
  order('move', {
    direction: v.strictObject({ x: modest, z: modest }),
    run: v.optional(v.boolean()),
    facing: v.optional(modest),
  }),
  order('torch', { on: v.boolean() }),
  order('use', { down: v.boolean() }),
  order('restart', { kind: v.optional(kindSchema), difficulty: v.optional(between(0, 1)) }),
]);

/** Checks all that needs no game: a command's form, and that it is its sender's own. Returns it, or the reason to refuse it. */
export function readCommand(from: PlayerId, data: unknown): Command | string {
  try {
    const command = parseOrThrow('The command', commandSchema, data);
    return command.player === from
      ? command
      : `Player ${from} cannot send a command for player ${command.player}.`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Carries out a command, or refuses it before anything changes. */
export function receive(game: Game, from: PlayerId, data: unknown): Receipt {
  const command = readCommand(from, data);
  if (typeof command === 'string') return { status: 'refused', reason: command };
  const reason = objection(game, from, command);
  if (reason) return { status: 'refused', reason };
  carryOut(game, command);
  return { status: 'accepted' };
}

function objection(game: Game, from: PlayerId, command: Command): string | undefined {
  const player = game.world.player(from);
  if (command.type === 'join') return player.present ? `Player ${from} has already joined.` : undefined;
  if (!player.present) return `Player ${from} has not joined. Send "join" first.`;
  const first = game.world.state.players.find(({ present }) => present);
  if (command.type === 'restart' && first !== player) return `Only player ${first?.id} can restart.`;
  if (command.type === 'use' && command.down && !canAct(game, player))
    return `Player ${from} cannot use anything while pinned or dead, or after the round.`;
  return undefined;
}

function carryOut(game: Game, command: Command): void {
  const { world } = game;
  const player = world.player(command.player);
  switch (command.type) {
    case 'join':
      player.present = true;
      world.emit({ type: 'joined', player: player.id });
      break;
    case 'leave':
      leave(game, player);
      break;
    case 'move':
      player.controls.direction = limitLength(command.direction);
      player.controls.run = command.run ?? false;
      player.controls.facing = command.facing ?? null;
      break;
    case 'torch':
      if (player.torch !== command.on) world.emit({ type: 'torch', player: player.id, on: command.on });
      player.torch = command.on;
      break;
    case 'use':
      if (command.down && !player.controls.using) pressUse(game, player);
      player.controls.using = command.down;
      break;
    case 'restart':
      restart(game, command);
  }
}

/** Empties a seat. Whoever is being hunted pays as for a sweep, or leaving and joining again would be a free escape. */
function leave({ world, ghost }: Game, player: Player): void {
  // The ghost drops its target only at the next step, so one who is in their grace has just rejoined, and has paid.
  const flees = world.state.phase === 'playing' && ghost.target === player && player.grace === 0;
  const sanity = Math.max(player.sanity - (flees ? ATTACKS.sweep.sanity : 0), 0);
  Object.assign(player, newPlayer(player.id), { sanity });
  world.emit({ type: 'left', player: player.id });
}

function restart(game: Game, { kind, difficulty }: { kind?: string; difficulty?: number }): void {
  const { state, random, floor, events } = game.world;
  const next = newGame(
    byId(KINDS, kind ?? game.ghost.kind.id),
    difficulty ?? state.difficulty,
    random,
    floor,
    state.round + 1,
  );
  // A key that is held stays held.
  for (const { id, present, controls } of state.players)
    Object.assign(next.world.player(id), { present, controls });
  next.world.events.unshift(...events);
  Object.assign(game, next);
}
