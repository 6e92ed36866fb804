import { distance, headingOf, STEP, turnToward } from '@tickwork/demo-kit/sim';
import type { Game } from '../game';
import { feelMachineDestroyed, feelMachineHit, hearNoise } from '../ghost/reactions';
import { MACHINES } from '../house';
import { MACHINE, NOISE, PLAYER } from '../settings';
import type { Player } from '../state';
import { countDown, hasPassed } from '../timers';
import { byId } from '../world';
import { canAct, promptFor } from './use';
import { headingAfter, positionAfter } from './walk';

/** Whether a player is asking to move. */
export function isMoving({ controls: { direction } }: Player): boolean {
  return direction.x !== 0 || direction.z !== 0;
}

/** Plays one step of a living player: they walk, or wreck, or stand. */
export function stepPlayer(game: Game, player: Player): void {
  player.grace = countDown(player.grace);
  player.hideIn = countDown(player.hideIn);
  const { direction, facing, using } = player.controls;
  const prompt = using && !isMoving(player) ? promptFor(game, player) : null;
  if (prompt?.action !== 'wreck') player.swing = 0;
  if (game.ghost.pinned === player) turn(player, headingTo(player, game.ghost.position));
  if (!canAct(game, player) || player.hidingIn !== null) return;
  if (prompt?.action === 'wreck') wreck(game, player, prompt.id);
  else {
    player.heading = headingAfter(player.heading, direction, facing);
    walk(game, player);
  }
}

function headingTo({ position }: Player, { x, z }: Player['position']): number {
  return headingOf({ x: x - position.x, z: z - position.z });
}

function turn(player: Player, heading: number): void {
  player.heading = turnToward(player.heading, heading, PLAYER.turnRate * STEP);
}

function walk({ world, ghost }: Game, player: Player): void {
  const { direction, run } = player.controls;
  const from = player.position;
  player.position = positionAfter(world, from, direction, run);
  player.stride += distance(from, player.position);
  if (player.stride < PLAYER.stride) return;
  player.stride -= PLAYER.stride;
  world.emit({ type: 'footstep', player: player.id, position: { ...player.position }, running: run });
  if (run) hearNoise(ghost, player, NOISE.run);
}

function wreck({ world, ghost }: Game, player: Player, id: string): void {
  const machine = byId(MACHINES, id);
  turn(player, headingTo(player, machine));
  player.swing += STEP;
  if (!hasPassed(player.swing, MACHINE.blowInterval)) return;
  player.swing = 0;
  const blows = ++world.state.damage[MACHINES.indexOf(machine)];
  const report = { machine: id, position: { x: machine.x, z: machine.z }, player: player.id };
  world.emit({ type: 'machineHit', ...report });
  (ghost.kind.onMachineHit ?? feelMachineHit)(ghost, machine, player);
  hearNoise(ghost, player, NOISE.blow);
  if (blows < MACHINE.blows) return;
  world.emit({ type: 'machineDestroyed', ...report });
  for (const each of world.living) each.sanity = Math.min(each.sanity + MACHINE.relief, PLAYER.sanity);
  (ghost.kind.onMachineDestroyed ?? feelMachineDestroyed)(ghost, machine, player);
}
