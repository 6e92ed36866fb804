// Files that people wrote, with every column and field that needs no plan, in many spellings.
import { readContentJson, readScheduleCsv } from '@tickwork/npc-schedule/files';

const sheet = `\ufeffVillage timetable
Who;Time (leave);Arrive;Till;Place;Activity;Day;Season;Date;If;Prio;Notes
# The bakery
Zoë;7.30;;;bakery;"knead; then bake";Mon-Fri;all;;;0;early riser
;1pm;;15:00;pond;feed ducks;Wed, Fri;spring-summer;1, 8-10, 21st;not rain;2;
;;21h15;;loft;sleep;all except Sun;;;;;

Tobin;;;;;;;;;;;
;0600;;noon;offstage;;weekend;fall;;sky = grey, hearts = 4;1;
;25:30;;;loft;;Sat-Mon;;;rain;-1;
`.replaceAll('\n', '\r\n');

const content = `// The world.
{
  calendar: { hoursPerDay: 20, minutesPerHour: 50, weekdays: ['work', 'rest'], seasons: ['wet', 'dry'], daysPerSeason: [9, 5] },
  minutesPerSecond: 1.5,
  scenes: ['farm', 'town'],
  doors: [
    { id: 'gate', from: 'farm', to: 'town', fromAt: { x: 10, y: 0, z: 0 }, toAt: { x: 0, y: 1, z: 2 }, cost: 3, key: 'staff' },
    { from: 'town', to: 'farm', oneWay: true },
  ],
  places: {
    loft: { scene: 'farm', position: { x: 0, y: 3, z: 4 }, facing: 1.57, capacity: 2 },
    bus: { scene: 'town', position: { x: 5, y: 0, z: 0 }, offstage: true },
  },
  facts: { rain: false, hearts: 0, sky: 'blue' },
  npcs: {
    'Zoë': {
      home: 'loft', speed: 1.5, keys: ['staff'],
      schedule: [
        { at: '7.30', until: '12:00', go: 'bus', do: 'shop', days: ['rest'], seasons: ['dry'], dates: [1, 3], when: { rain: true, sky: 'grey' }, priority: 2 },
        { by: '19:45', go: 'loft' },
      ],
    },
  },
}`;

export const write = () => ({ sheet, minutes: 'npc\tat\tgo\nAda\t390\tpond\n', content });

export function read(saved) {
  const { calendar, ...rest } = readContentJson(saved.content).content;
  return {
    sheet: readScheduleCsv(new TextEncoder().encode(saved.sheet)).schedules,
    minutes: readScheduleCsv(saved.minutes, { timeFormat: 'minutes' }).schedules,
    content: rest,
    day: calendar.format(calendar.add({ day: 1 }, { minutes: 12_345 })),
  };
}
