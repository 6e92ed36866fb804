import { lintSchedules } from '@tickwork/npc-schedule';
import { addSchedules, readScheduleCsv } from '@tickwork/npc-schedule/files';
import { createSceneGraph } from '@tickwork/scene-routing';
import { createClock } from '@tickwork/time-tracker';

const { schedules } = readScheduleCsv('npc,at,go\nAda,8:00,vault\nBen,8:00,valut', { file: 'bank.csv' });
const position = { x: 0, y: 0, z: 0 };

const problems = lintSchedules({
  clock: createClock(),
  map: createSceneGraph({
    scenes: ['hall', 'cellar'],
    doors: [{ id: 'hatch', from: 'hall', to: 'cellar', key: 'staff' }],
  }),
  places: { desk: { scene: 'hall', position }, vault: { scene: 'cellar', position } },
  npcs: addSchedules({ Ada: { home: 'desk' }, Ben: { home: 'desk' } }, schedules),
});
for (const { file, line, message } of problems) console.log(`${file}:${line} ${message}`);
// => bank.csv:2 Ada cannot reach "vault" from "desk", on monday, spring 1: it takes a key for "hatch".
// => bank.csv:3 There is no place "valut". Did you mean "vault"?
