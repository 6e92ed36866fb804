import { createSelect, createToggle, type Inspector, type Widget } from '@tickwork/demo-kit';
import { doors } from '../../sim/content/doors';
import { VILLAGER_IDS, type VillagerId } from '../../sim/content/villagers';
import type { Sim } from '../../sim/sim-types';
import { capital } from '../../sim/words';
import type { Controls } from '../controls';
import { createDayPlan, createExplanation } from './explanation';
import { createMap } from './map';
import { createProof } from './proof';
import { createTimeline } from './timeline';

/** Fills the inspector. */
export function inspect(sim: Sim, inspector: Inspector, controls: Controls, seed: number): void {
  let villager: VillagerId = 'Tobin';
  const chosen = (): VillagerId => villager;
  const choose = (id: VillagerId): void => {
    villager = id;
  };
  const lock = (door: string): Widget =>
    createToggle(
      capital(door),
      // During a pause, the switch shows the order that waits for the next step.
      () =>
        controls.waiting.findLast(({ lock }) => lock?.door === door)?.lock?.locked ?? !sim.map.isOpen(door),
      (locked) => controls.send({ lock: { door, locked } }),
    );

  inspector.add(
    'Map',
    'You see one place at a time. Everyone elsewhere walks on regardless.',
    createMap(sim, chosen, choose),
  );
  inspector.add(
    'A day',
    'Each takes one plan a day, by date, friendship and weather.',
    createSelect('Villager', VILLAGER_IDS, chosen, choose),
    createDayPlan(sim, chosen),
    createTimeline(sim, chosen),
    createExplanation(sim, chosen),
  );
  inspector.add(
    'Same either way',
    'Plays the next day three ways, on copies of your game. Equal codes mean equal days.',
    createProof(sim, seed),
  );
  inspector.add(
    'Locks',
    "Lock a door on someone's way, and read why they wait.",
    ...doors.map(({ id }) => lock(id)),
  );
}
