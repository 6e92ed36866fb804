import { VILLAGER_IDS } from './content/villagers';
import { DamagedSaveError } from './damage';
import { settings } from './settings';
import { heartsOf } from './systems/relationships';
import type { Village } from './village';

/** Refuses saved villagers who are from another moment than the restored clock. */
export function checkSameMoment(savedWorld: unknown, clock: Village['clock']): void {
  const { ticks } = Object(savedWorld);
  if (typeof ticks === 'number' && ticks !== clock.ticks)
    throw new DamagedSaveError(
      'its time of day does not match where the villagers are',
      `The saved game's "world.ticks" is ${ticks}, but its "clock.ticks" is ${clock.ticks}.`,
    );
}

/**
 * Makes the parts of a loaded save agree, since each package checks only its own.
 *
 * @throws If the save's villagers are not the game's, or one of them is beyond the timetable's control.
 */
export function reconcile({
  world,
  clock,
  state,
  dialogue,
}: Pick<Village, 'world' | 'clock' | 'state' | 'dialogue'>): void {
  const refuse = (damage: string, detail = damage): never => {
    throw new DamagedSaveError(damage, `The saved game cannot be read at "world.npcs": ${detail}.`);
  };
  for (const id of world.npcs)
    if (!VILLAGER_IDS.includes(id))
      refuse('it has someone who does not live in the village', `"${id}" is not a villager`);
  for (const id of VILLAGER_IDS) {
    if (!world.npcs.includes(id)) refuse(`${id} is missing`);
    if (world.where(id).status === 'taken-over')
      refuse(`${id} would never move again`, `${id} is taken over`);
    // Older saves have friendships, but no such fact.
    world.setFact('hearts', heartsOf(state.friends[id].points), id);
    // Only the end of a talk releases anyone, so any other hold would last for good.
    const isTalking = dialogue.current?.villager === id;
    const { holds } = world.explain(id);
    if (isTalking && !holds.includes('talk')) world.hold(id, 'talk');
    for (const reason of holds) if (!isTalking || reason !== 'talk') world.release(id, reason);
  }
  if (state.incubating && !clock.scheduled().some(({ kind, label }) => kind === 'alarm' && label === 'hatch'))
    clock.setAlarm('hatch', { minutes: settings.chickens.hatchesAfter });
}
