import { proveDay } from '../../sim/prove';

/** What the worker is sent. It answers with each result of the proof's generator. */
export type ProofJob = Parameters<typeof proveDay>;

addEventListener('message', ({ data }: MessageEvent<ProofJob>) => {
  const proof = proveDay(...data);
  for (let done = false; !done; ) {
    const next = proof.next();
    postMessage(next);
    done = next.done === true;
  }
});
