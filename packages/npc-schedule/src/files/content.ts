import type { DoorOptions } from '@tickwork/scene-routing';
import type { Calendar } from '@tickwork/time-tracker';
import type { FactValue, NpcDefinition, Place } from '../api/content';
import type { Festival, Plan } from '../api/plans';

/** All that it takes to make a clock, a map and a world. */
export interface Content {
  /** For `createClock`, and for reading sheets. */
  calendar: Calendar;
  /** For `createClock`. */
  minutesPerSecond: number;
  /** For `createSceneGraph`. */
  scenes: string[];
  /** For `createSceneGraph`. */
  doors: DoorOptions[];
  /** For `createNpcWorld`. */
  places: Record<string, Place>;
  /** For `createNpcWorld`. */
  facts: Record<string, FactValue>;
  /** For `createNpcWorld`. */
  npcs: Record<string, NpcDefinition>;
  /** For `createNpcWorld`, if the file has them. */
  plans?: Record<string, Omit<Plan, 'name'>>;
  /** For `createNpcWorld`, if the file has them. */
  festivals?: Record<string, Festival>;
  /** For `createNpcWorld`, if the file has it. */
  seed?: number;
  /** For `createNpcWorld` and for reading sheets, if the file has it. */
  dayStarts?: string;
}
