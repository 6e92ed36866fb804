import { readScheduleCsv, ScheduleFileError } from '@tickwork/npc-schedule/files';

// In a page, pass `await file.arrayBuffer()`; in Node, what `readFile` returns.
const { schedules } = readScheduleCsv(`
Who;Time;Place;Days;If
Ben;7.30;counter;Mon-Fri;
;6pm;pond;weekend;not rain
`);
console.log(JSON.stringify(schedules.Ben[1]));
// => {"at":"18:00","go":"pond","days":["saturday","sunday"],"when":{"rain":false}}

try {
  readScheduleCsv('npc,at,go,days\nBen,6:75,pond,Thrusday', { file: 'ben.csv' });
} catch (error) {
  if (!(error instanceof ScheduleFileError)) throw error;
  for (const { line, column, message } of error.problems) console.log(`${line}:${column} ${message}`);
  // => 2:2 "6:75" is no time: an hour has 60 minutes.
  // => 2:4 "thrusday" is not a weekday. Did you mean "thursday"?
}
