// A jump search hugs every wall, in stairs of small steps. Two runs may change places and leave the length as it is, and where that
// joins one to its like, the path loses a turn or two.
import type { Board } from './board';
import { addRun, type Run } from './nodes';

const areAlike = (a: Run | undefined, b: Run): boolean => a?.dx === b.dx && a.dz === b.dz;

/** Whether one run, and then another, can be walked from a cell. */
function canWalk(board: Board, from: number, first: Run, second: Run): boolean {
  let cell = from;
  for (const { dx, dz, steps } of [first, second])
    for (let step = 0; step < steps; step++, cell += dx + dz * board.pitch)
      if (!board.canStep(cell, dx, dz)) return false;
  return true;
}

/** A path of the same length from the same cell, with fewer turns. */
export function straighten(board: Board, start: number, given: readonly Run[]): Run[] {
  const offsetOf = ({ dx, dz, steps }: Run): number => steps * (dx + dz * board.pitch);
  const runs: Run[] = [];
  let end = start;
  for (const run of given) {
    addRun(runs, run.dx, run.dz, run.steps);
    end += offsetOf(run);
    while (runs.length >= 3 && areAlike(runs.at(-3), runs[runs.length - 1])) {
      const [first, between, last] = runs.slice(-3);
      const corner = end - offsetOf(last) - offsetOf(between);
      const goesFirst = canWalk(board, corner - offsetOf(first), between, first);
      if (!goesFirst && !canWalk(board, corner, last, between)) break;
      runs.length -= 3;
      for (const { dx, dz, steps } of goesFirst ? [between, first, last] : [first, last, between])
        addRun(runs, dx, dz, steps);
    }
  }
  return runs;
}
