// The script of the sandboxed frame. It runs an example that needs a page itself, and any other in a worker made of its own text.
import { format } from 'node-inspect-extracted';
import { ENDLESS, EXAMPLE_FILE, GUARD, type Job, type Report } from './protocol.ts';

const MOST_LINES = 200;
const LONGEST_LINE = 2000;
const LONGEST_TASK_MS = 2000;
const CALLS_BETWEEN_CHECKS = 64;

type Require = (specifier: string) => unknown;

// biome-ignore lint/security/noGlobalEval: running the reader's code is what the sandbox is for.
const evaluate = globalThis.eval;

function createRequire({ modules, libraries }: Job): Require {
  const loaded = new Map<string, Record<string, unknown>>();
  return function require(specifier) {
    if (!Object.hasOwn(modules, specifier)) {
      throw new Error(`Cannot import '${specifier}' here. This page has ${Object.keys(modules).join(', ')}.`);
    }
    const file = modules[specifier];
    if (!loaded.has(file)) {
      const module = { exports: {} };
      evaluate(`(require, module) => {${libraries[file]}\n}`)(require, module);
      loaded.set(file, module.exports);
    }
    return loaded.get(file)?.[specifier];
  };
}

/** A function that calls `onEndless` and throws, then and ever after, once it has been called for too long in one task. */
function createGuard(onEndless: () => void): () => void {
  let [calls, deadline, ended] = [0, 0, false];
  // A timer would do, but browsers delay those in a hidden frame.
  const { port1: nextTask, port2 } = new MessageChannel();
  port2.onmessage = () => {
    deadline = 0;
  };
  return () => {
    if (ended) throw new Error(ENDLESS);
    if (++calls < CALLS_BETWEEN_CHECKS) return;
    calls = 0;
    if (deadline === 0) {
      deadline = performance.now() + LONGEST_TASK_MS;
      nextTask.postMessage(0);
    } else if (performance.now() > deadline) {
      ended = true;
      onEndless();
    }
  };
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${format('%O', error)}`;
  const line = error.stack?.match(new RegExp(`${EXAMPLE_FILE}:(\\d+)`))?.[1];
  return `${line ? `Line ${line}: ` : ''}${error.name}: ${error.message}`;
}

async function run(job: Job, port: MessagePort): Promise<void> {
  let [lines, stopped] = [0, false];
  const send = (report: Report): void => {
    if (!stopped) port.postMessage(report);
    stopped ||= report.kind === 'stopped';
  };
  const print = (kind: 'log' | 'error', text: string): void => {
    if (++lines > MOST_LINES)
      send({ kind: 'stopped', text: `Stopped: it printed more than ${MOST_LINES} times.` });
    else send({ kind, text: text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text });
  };
  const report = (event: Event, error: unknown): void => {
    event.preventDefault();
    print('error', describe(error));
  };

  for (const level of ['log', 'info', 'debug', 'dir', 'table', 'warn', 'error'] as const) {
    console[level] = (...values: unknown[]) =>
      print(level === 'warn' || level === 'error' ? 'error' : 'log', stopped ? '' : format(...values));
  }
  addEventListener('error', (event) => report(event, event.error));
  addEventListener('unhandledrejection', (event) => report(event, event.reason));
  Object.assign(globalThis, {
    // The page ends a worker from outside.
    [GUARD]: job.inPage ? createGuard(() => send({ kind: 'stopped', text: ENDLESS })) : () => {},
    // A content security policy does not cover these.
    RTCPeerConnection: undefined,
    webkitRTCPeerConnection: undefined,
  });
  port.onmessage = () => send({ kind: 'alive' });
  send({ kind: 'alive' });

  try {
    await evaluate(`async (require, exports) => {${job.code}\n}\n//# sourceURL=${EXAMPLE_FILE}`)(
      createRequire(job),
      {},
    );
  } catch (error) {
    print('error', describe(error));
  }
  send({ kind: 'done' });
}

addEventListener(
  'message',
  ({ data: job, ports: [port] }: MessageEvent<Job>) => {
    if (job.inPage || typeof document === 'undefined') return run(job, port);
    const script = new Blob([document.scripts[0].text], { type: 'text/javascript' });
    return new Worker(URL.createObjectURL(script)).postMessage(job, [port]);
  },
  { once: true },
);
