/** Times one part of a run, in a case that has `replays`. */
export type Lap = (part: () => void) => void;

/** One contender's work, set up and ready to repeat. */
export interface Work {
  /** Does the case's `operations` once, and returns a checksum of the outcome. */
  run(lap: Lap): number;
  /** In a case with `replays`: sets the start up afresh, before each. It is not timed. */
  reset?(): Promise<void>;
  /** Further figures by name, such as bytes a machine. Read after the last round. */
  figures?(): Record<string, number>;
}

/** One way to do a case's work. */
export interface Contender {
  name: string;
  /** Targets are measured against peers. A floor is hand-written with no checks; an aside is shown but plays by other rules. */
  role: 'ours' | 'peer' | 'floor' | 'aside';
  /** Runs in the contender's own process. It imports its library there, so no other contender shares that heap. */
  setUp(): Promise<Work>;
}

/** One piece of work that every contender does. */
export interface Case {
  title: string;
  /** How many operations one `run` does. */
  operations: number;
  contenders: Contender[];
  /** How far a checksum may differ from the first contender's, as a share of it. Default 0. */
  tolerance?: number;
  /** For work that changes as it goes on, so that every contender needs the same number of rounds. */
  rounds?: number;
  /**
   * For work that repeats exactly, and whose single parts matter. It is run this many times in place of the usual rounds. Only its
   * laps count, each with its least time, so that the machine's noise is not taken for a spike.
   */
  replays?: number;
}

/** What was measured of one contender in one case. */
export interface Measurement {
  name: string;
  role: Contender['role'];
  /** Nanoseconds of CPU time an operation, in each round. */
  times: number[];
  /** In a case with `replays`: the least nanoseconds of each lap. `times` then has one entry, made from their sum. */
  laps?: number[];
  /** Bytes allocated an operation, in a suite that shows garbage. */
  garbage: number;
  figures: Record<string, number>;
}

/** A suite's measurements by case title. */
export type Results = Map<string, Measurement[]>;

/** One row of the table of targets. */
export interface Verdict {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}

/** All that one run of a suite found. */
export interface Run {
  results: Results;
  observed: Verdict[];
  machine: string;
}

/** One row of the page: a time of ours in nanoseconds, beside the main peer's and then the others'. */
export interface Comparison {
  work: string;
  time: number;
  /** A ratio is their time over ours. */
  beside: { name: string; time: number; ratio: number }[];
}

/** What docs/performance.md says of a suite. */
export interface Report {
  comparisons?: Comparison[];
  /** For figures that are not times. The first row is the heading. */
  table?: string[][];
  /** Sentences. */
  notes?: string[];
}

/** Cases that share a table. */
export interface Suite {
  /** What `npm run bench <name>` selects, and its name in a marker in docs/performance.md. */
  name: string;
  /** What one operation is. */
  operation: string;
  cases: Case[];
  /** Shows garbage beside the times. */
  showGarbage?: boolean;
  /** The targets, which are printed and not published. */
  judge(results: Results): Verdict[];
  /** Its figures for someone who is choosing a library. A suite without one is only printed. */
  report?(results: Results, observed: Verdict[]): Report;
  /** In place of cases, for work that runs in real time and measures itself. With `verifyOnly` it only shows that it runs. */
  observe?(verifyOnly: boolean): Promise<Verdict[]>;
}
