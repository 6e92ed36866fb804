import { element } from '@tickwork/demo-kit';
import type { Proof } from '../../sim/prove';
import type { Sim } from '../../sim/sim-types';
import { currentSheet } from '../sheet';
import type { ProofJob } from './proof-worker';

/** The "prove it" button, and the three hashes that it gives. */
export function createProof(sim: Sim, seed: number): HTMLElement {
  const button = element('button', { onclick: () => void prove() }, 'Prove it');
  const progress = element('progress', { hidden: true, ariaLabel: 'Proof' });
  const hashes = element('dl', { className: 'hashes' });
  const verdict = element('p', { role: 'status' });
  let runs = 0;

  async function prove(): Promise<void> {
    if (!progress.hidden) return;
    hashes.replaceChildren();
    verdict.textContent = '';
    progress.hidden = false;
    try {
      const { watched, skipped, reloaded, reloads } = await inWorker(
        [sim.save(), currentSheet(), seed + runs++],
        progress,
      );
      for (const [way, hash] of Object.entries({ Watched: watched, Skipped: skipped, Reloaded: reloaded }))
        hashes.append(element('div', {}, element('dt', {}, way), element('dd', {}, hash)));
      const same = watched === skipped && skipped === reloaded;
      verdict.className = same ? 'same' : 'different';
      verdict.textContent = `${same ? 'All three agree' : 'They differ'}. The third was saved and reloaded ${reloads} times.`;
    } catch (error) {
      verdict.className = 'different';
      verdict.textContent = `The proof stopped. ${error}`;
    } finally {
      progress.hidden = true;
    }
  }

  return element(
    'div',
    { className: 'proof' },
    element('div', { className: 'buttons' }, button),
    progress,
    hashes,
    verdict,
  );
}

/** A day is 86,400 steps, which would hold up the page. */
function inWorker(job: ProofJob, progress: HTMLProgressElement): Promise<Proof> {
  const worker = new Worker(new URL('./proof-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Proof>((resolve, reject) => {
    worker.onerror = ({ message }) =>
      reject(message ?? 'Part of the game could not be loaded. Reload the page.');
    worker.onmessage = ({ data }: MessageEvent<IteratorResult<number, Proof>>) => {
      if (data.done) resolve(data.value);
      else progress.value = data.value;
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
