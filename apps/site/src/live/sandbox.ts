import { ENDLESS, type Job, type Report } from './protocol.ts';

/** Allows code that is already in the frame, and no request of any kind. A worker inherits it. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:";
const PING_MS = 500;
const MOST_UNANSWERED = 6;

/**
 * Runs a job in a new frame in `parent`, which has no origin, no storage and no network. It stops by itself, after a report of the
 * kind `stopped`, if it does not answer or prints too much.
 *
 * @param runtime The text of the frame's script.
 * @returns A function that stops it.
 */
export function startSandbox(
  parent: Element,
  runtime: string,
  job: Job,
  onReport: (report: Report) => void,
): () => void {
  const frame = document.createElement('iframe');
  frame.title = 'The running example';
  frame.hidden = !job.inPage;
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="color-scheme" content="light dark"><body style="font-family: system-ui, sans-serif"><script>${runtime}</script>`;

  const { port1: port, port2 } = new MessageChannel();
  // Pings are counted, not timed, so that a tab that slept is not taken for a hang. Loading does not count.
  let unanswered = -Infinity;
  const watchdog = setInterval(() => {
    if (++unanswered > MOST_UNANSWERED) receive({ kind: 'stopped', text: ENDLESS });
    else port.postMessage('ping');
  }, PING_MS);

  function stop(): void {
    clearInterval(watchdog);
    port.onmessage = null;
    port.close();
    frame.remove();
  }
  function receive(report: Report): void {
    if (report.kind === 'alive') unanswered = 0;
    if (report.kind === 'stopped') stop();
    onReport(report);
  }

  port.onmessage = ({ data }) => receive(data);
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(job, '*', [port2]), { once: true });
  parent.append(frame);
  return stop;
}
