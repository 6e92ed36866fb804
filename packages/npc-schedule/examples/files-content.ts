import { createNpcWorld } from '@tickwork/npc-schedule';
import { addSchedules, readContentJson, readScheduleCsv } from '@tickwork/npc-schedule/files';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const { content } = readContentJson(`{
  "calendar": { "hoursPerDay": 20 },  // comments and trailing commas are fine
  "scenes": ["home", "town"],
  "doors": [{ "from": "home", "to": "town" }],
  "places": {
    "bed": { "scene": "home", "position": { "x": 3, "y": 0, "z": 0 } },
    "counter": { "scene": "town", "position": { "x": 9, "y": 0, "z": 0 } },
  },
  "npcs": { "Ben": { "home": "bed" } },
}`);
const { calendar, minutesPerSecond, scenes, doors, places, facts } = content;
const { schedules } = readScheduleCsv('npc,at,go\nBen,8:00,counter', { calendar });

const clock = createClock({ calendar, minutesPerSecond });
const map = createSceneGraph({ scenes, doors });
const world = createNpcWorld({ clock, map, places, facts, npcs: addSchedules(content.npcs, schedules) });
clock.skipTo('09:00');
console.log(world.where('Ben').scene); // => town
