const FILES = `Files: any number of sheets, and at most one content file (.json, .jsonc or .json5).
Without a content file, the calendar is the default one and places are only names.`;

const SHARED = `  --json                  Print the result as JSON
  --time-format <format>  What bare numbers mean: hhmm, h.mm, minutes, hours or day-fraction
  --encoding <label>      For files not in UTF-8, UTF-16 or Windows-1252, such as shift_jis
  --column <heading=name> What a heading means, such as Figur=npc; may be repeated
  --day-starts <time>     When plans are chosen, in place of the content's dayStarts
  --max-size <bytes>      The largest file to accept (default 10000000)
  -h, --help              Show this help

Exit codes: 0 clean, 1 problems, 2 bad usage or an unreadable file.`;

/** The help of the program and of each command. */
export const HELP = {
  program: `Usage: npc-schedule <command> [options]

  check <files>           Find problems in schedules
  day <files> <npc>       Print an NPC's timeline for one day

${FILES}

Options (see also npc-schedule day --help):
${SHARED}`,

  check: `Usage: npc-schedule check <files> [options]

Finds unknown names, unreachable places, arrivals that cannot be made, rows that never
apply and places booked twice, over the whole calendar and the facts' values.

${FILES}

Options:
${SHARED}`,

  day: `Usage: npc-schedule day <files> <npc> [options]

Prints an NPC's timeline for the first day that fits the options, and why its plan won.

${FILES}

Options:
  --weekday <name>        Such as sat
  --season <name>         Such as summer
  --date <number>         The day of the season
  --year <number>         Search from this year on (default 1)
  --fact <condition>      Such as rain, "not rain" or sky=grey; may be repeated
${SHARED}`,
};
