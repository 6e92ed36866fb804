// The entry of a Node worker. Its `workerData` is the sim's options.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { PlayerId } from '../sim/protocol';
import { createSim } from '../sim/sim';
import { createHost } from './host';

/** What the thread that owns the worker may post. It keeps the clock, and hands out the seats. */
export type Control = { type: 'connect'; seat: PlayerId; port: MessagePort } | { type: 'step' };

if (!parentPort) throw new Error('This file is the entry of a worker. Start it with `new Worker`.');

// #region worker
const host = createHost(createSim(workerData));

parentPort.on('message', (control: Control) => {
  if (control.type === 'step') return host.step();
  const { seat, port } = control;
  const { receive, close } = host.connect(seat, (text) => port.postMessage(text));
  port.on('message', receive).on('close', close);
});
// #endregion worker
