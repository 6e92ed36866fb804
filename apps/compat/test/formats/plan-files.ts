// Files that people wrote, with the columns and fields of plans.
import { readContentJson, readScheduleCsv } from '@tickwork/npc-schedule/files';

const sheet = `Figur,plan,days,seasons,dates,years,when,chance,use,at,until,go,do,roam,data
*,fair,,spring,13,2+,,,,,,,,,
,,,,,,,,,10:00,,pond,dance,5,"{ line: 'Hey', tune: [1, 2] }"
Ada,,,,,,,,fair,,,,,,
Ada,rainy,,,,,rain,,,09:00-17:00,,inn,,,
Ada,rainy,,,,,rain,,,20:00,,home,,,
Ada,visit,sat,,,"1, 3-4","hearts >= 6 and (rain or sky in (grey, black))",50%,rainy,,,,,,
Ada,usual,,,,,,,,,,,,,
,,,,,,sky != blue,,,09:00,12:00,bench | pond,,3,Good morning
,,,,,,,,,00:30,,home,,,
Ben,,,,,,hearts < 2,,,08:00,,inn,,,
`;

const content = `{
  seed: 7, dayStarts: '06:00', scenes: ['town'], facts: { rain: false, hearts: 0, sky: 'blue' },
  places: {
    bed: { scene: 'town', position: { x: 0, y: 0, z: 0 } },
    pond: { scene: 'town', position: { x: 9, y: 0, z: 0 }, spots: [{ position: { x: 8, y: 0, z: 0 }, facing: 1 }] },
  },
  plans: { fair: { dates: [13], seasons: ['spring'], years: { atLeast: 2 }, rows: [{ at: '10:00', go: 'pond', roam: 5 }] } },
  festivals: { wedding: { npcs: ['Ada'], go: ['pond', 'home'], do: 'cheer', roam: 2, data: 1, from: { day: 3, hour: 9 }, until: { day: 3, hour: 12 } } },
  npcs: { Ada: { home: 'bed', ownFacts: { hearts: 2 }, plans: [
    'fair',
    { name: 'visit', days: ['sat'], years: [1, 3], chance: 0.5, use: 'fair',
      when: { anyOf: [{ hearts: { above: 5, atMost: 9 } }, { sky: { oneOf: ['grey'] } }], not: { rain: true } } },
    { name: 'usual', rows: [{ by: '09:00', go: ['pond', 'home'], when: { sky: { not: 'black' } }, data: { line: 'Hi' } }] },
  ] } },
}`;

export const write = () => ({ sheet, content });

export function read(saved) {
  const { calendar: _, ...rest } = readContentJson(saved.content).content;
  return { sheet: readScheduleCsv(saved.sheet, { columns: { Figur: 'npc' } }), content: rest };
}
