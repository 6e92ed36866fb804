import type { Job, Reply } from './job';

/** Runs one job at a time, off the page's thread. */
export class Baker {
  #worker: Worker | undefined;
  #busy = false;

  /** Starts a job in place of any that is running, which sends no more replies. */
  start(job: Job, onReply: (reply: Reply) => void): void {
    this.cancel();
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#busy = true;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#busy = data.status === 'working';
      onReply(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.cancel();
      onReply({ status: 'failed', message: 'The baker could not start, or ran out of memory.' });
    };
    this.#worker.postMessage(job);
  }

  /** Ends the running job. A bake never looks at its messages, so the worker has to go too. */
  cancel(): void {
    if (!this.#busy || !this.#worker) return;
    Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}
