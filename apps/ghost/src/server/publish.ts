// Copies a snapshot into the room's state. Colyseus sends what has changed.
import { stepsIn } from '@tickwork/demo-kit/sim';
import { type HouseState, type Known, type PlayerState, SeenGhost, SeenPrint } from '../net/state';
import { DOORS } from '../sim/house';
import type { PlayerSnapshot, Snapshot } from '../sim/protocol';
import type { Outlook } from './knowledge';

/** The heartbeat tells how near the ghost is in this many steps, too few to place it by. */
const NEARNESS_LEVELS = 3;

/** What is the same for everyone. */
export function publishHouse(state: HouseState, now: Snapshot): void {
  const { tick, round, phase, difficulty } = now;
  Object.assign(state, { tick, round, phase, difficulty, kind: now.ghost.kind });
  for (const [index, { health }] of now.machines.entries())
    if (state.machines[index] !== health) state.machines[index] = health;
}

/** A player, and what they alone know. */
export function publishPlayer(
  state: PlayerState,
  player: PlayerSnapshot,
  now: Snapshot,
  outlook: Outlook,
): void {
  const { position, heading, activity, sanity, torch, hunted, hidingIn, prompt, nearness } = player;
  const { x, z } = position;
  Object.assign(state, {
    x,
    z,
    heading,
    activity,
    sanity: Math.ceil(sanity),
    torch,
    hunted,
    hidingIn: hidingIn ?? '',
  });
  const { known } = state;
  known.action = prompt?.action ?? '';
  known.actionOn = prompt?.id ?? '';
  known.nearness = Math.round(nearness * NEARNESS_LEVELS) / NEARNESS_LEVELS;
  publishGhost(known, now, outlook);
  publishEvidence(known, now, outlook);
}

/** Forgets the last round's prints, and takes the doors as a round begins with them. */
export function forgetHouse(known: Known): void {
  known.ghost = undefined;
  known.prints.clear();
  known.doors = DOORS.reduce((bits, { startsOpen }, index) => bits | (Number(startsOpen) << index), 0);
}

// #region ghost
function publishGhost(known: Known, { ghost }: Snapshot, { seesGhost }: Outlook): void {
  if (seesGhost) {
    const { position, heading, opacity, pose, attack } = ghost;
    known.ghost ??= new SeenGhost();
    Object.assign(known.ghost, position, { heading, opacity, pose, progress: attack?.progress ?? 0 });
  } else if (known.ghost) known.ghost = undefined;
}
// #endregion ghost

/** A door that opens, or a print, would give the ghost away from across the house. */
function publishEvidence(known: Known, { doors, prints, tick }: Snapshot, { isNear }: Outlook): void {
  for (const [index, door] of DOORS.entries())
    if (doors[index].open !== Boolean(known.doors & (1 << index)) && isNear(door)) known.doors ^= 1 << index;
  for (const key of [...known.prints.keys()])
    if (!prints.some(({ id }) => id === Number(key))) known.prints.delete(key);
  for (const { id, kind, position, heading, door, age } of prints)
    if (!known.prints.has(String(id)) && isNear(position))
      known.prints.set(
        String(id),
        new SeenPrint({ ...position, heading, kind, door: door ?? '', tick: tick - stepsIn(age) }),
      );
}
