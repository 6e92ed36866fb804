import { VILLAGER_IDS } from './content/villagers';
import { settings } from './settings';
import type { Village } from './village';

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
  const refuse = (why: string): never => {
    throw new TypeError(`The saved game is damaged: ${why}.`);
  };
  for (const id of world.npcs) if (!VILLAGER_IDS.includes(id)) refuse(`"${id}" is not a villager`);
  for (const id of VILLAGER_IDS) {
    if (!world.npcs.includes(id)) refuse(`${id} is missing`);
    if (world.where(id).status === 'taken-over') refuse(`${id} is taken over, and would never move`);
    // Only the end of a talk releases anyone, so any other hold would last for good.
    const isTalking = dialogue.current?.villager === id;
    const { holds } = world.explain(id);
    if (isTalking && !holds.includes('talk')) world.hold(id, 'talk');
    for (const reason of holds) if (!isTalking || reason !== 'talk') world.release(id, reason);
  }
  if (state.incubating && !clock.scheduled().some(({ kind, label }) => kind === 'alarm' && label === 'hatch'))
    clock.setAlarm('hatch', { minutes: settings.chickens.hatchesAfter });
}
