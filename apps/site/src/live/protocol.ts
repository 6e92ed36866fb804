// What a page and its sandbox say to each other.

/** The name under which an example's own lines appear in a stack trace. */
export const EXAMPLE_FILE = 'example.js';

/** The global function that guarded code calls in each loop and function. */
export const GUARD = '$tick';

/** Why a run that never pauses was stopped. */
export const ENDLESS = 'Stopped: it ran for seconds without a pause. Is there an endless loop?';

/** What the build says about an example, in its element's `data-example`. */
export interface ExampleSetup {
  source: string;
  /** Whether it uses the DOM, and so cannot run in a worker. */
  inPage: boolean;
  /** For each specifier that it may import, the file in `live/` that holds it. */
  modules: Record<string, string>;
}

/** One run of an example. */
export interface Job {
  /** The example, as the body of an async CommonJS module. */
  code: string;
  inPage: boolean;
  modules: ExampleSetup['modules'];
  /** The text of the files that it needs, since the sandbox can fetch nothing. */
  libraries: Record<string, string>;
}

/** A message from the sandbox. `alive` answers any message from the page. */
export type Report = { kind: 'alive' | 'done' } | { kind: 'log' | 'error' | 'stopped'; text: string };
