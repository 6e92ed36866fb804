import { combine, runAll } from './errors';
import type { CallList } from './subscription';

/** Takes a listener's error in place of `emit` throwing it. */
export type ErrorHandler = (error: unknown, name: string) => void;

const MAX_DEPTH = 256;
/** Names are only recorded from this depth on, which keeps ordinary emits free of the cost. */
const TRACE_DEPTH = MAX_DEPTH / 2;

// Shared by all signals and buses, because a loop can run through any number of them.
let depth = 0;
const trace: string[] = [];
/** Set while a loop unwinds. All emits fail meanwhile, or listeners that catch errors would branch for ever. */
let runaway: RangeError | undefined;

/** While it stands still, an emit need not ask each subscription whether it has ended. */
let unsubscribes = 0;

/** Tells the emits in progress that a subscription has ended. */
export function noteUnsubscribe(): void {
  unsubscribes++;
}

/** Calls every listener, even if some throw, and then reports the errors. */
export function dispatch(calls: CallList, name: string, payload: unknown, onError?: ErrorHandler): void {
  const outer = depth;
  if (outer >= TRACE_DEPTH || runaway !== undefined) guardRecursion(name);
  depth = outer + 1;
  let errors: unknown[] | undefined;
  const { listeners } = calls;
  const unsubscribesBefore = unsubscribes;
  for (let i = 0; i < listeners.length; i++) {
    if (unsubscribes !== unsubscribesBefore && calls.subscriptions[i].listener === undefined) continue;
    const listener = listeners[i];
    try {
      listener(payload);
    } catch (error) {
      errors = collect(errors ?? [], error, outer);
    }
  }
  if (errors === undefined && runaway === undefined) depth = outer;
  else report(errors ?? [], name, outer, onError);
}

function guardRecursion(name: string): void {
  if (!runaway && depth >= MAX_DEPTH) {
    const loop = [...trace.slice(Math.max(trace.lastIndexOf(name), 0)), name].join(' → ');
    runaway = new RangeError(
      `Events nested ${MAX_DEPTH} deep: ${loop}. Stop the loop, or break it with enqueue() and flush().`,
    );
  }
  if (runaway) throw runaway;
  trace[depth - TRACE_DEPTH] = name;
}

function collect(errors: unknown[], error: unknown, outer: number): unknown[] {
  // Several listeners may enter the same loop; it is reported once.
  const repeated = runaway && error === runaway && errors.some((earlier) => `${earlier}` === `${error}`);
  if (!repeated) errors.push(error);
  // The loop has unwound, so the outermost emit's other listeners may emit again.
  if (outer === 0 && error === runaway) runaway = undefined;
  return errors;
}

function report(errors: unknown[], name: string, outer: number, onError?: ErrorHandler): void {
  try {
    if (runaway) {
      if (outer > 0) throw runaway;
      // A listener swallowed or wrapped it.
      collect(errors, runaway, outer);
    }
    if (!onError) throw combine(errors, `listeners of "${name}"`);
    // The handler runs inside the emit's depth, so a loop through it is caught too.
    runAll(errors, (error) => onError(error, name), 'calls of onError');
  } finally {
    depth = outer;
    if (outer === 0) runaway = undefined;
  }
}
