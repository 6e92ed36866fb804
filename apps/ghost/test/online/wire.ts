import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something to hold, for as long as the test may run. */
export async function until(holds: () => unknown): Promise<void> {
  while (!(await holds())) await sleep(5);
}

/** A relay to a server on loopback, which keeps all that the server sends, and holds each chunk back by `delay()` ms. */
export async function relay(url: string, delay = () => 0) {
  const received: Buffer[] = [];
  const sockets = new Set<Socket>();
  function forward(from: Socket, to: Socket): void {
    // In order, as TCP delivers.
    let queue = Promise.resolve();
    const later = (act: () => void): void => {
      const due = sleep(delay());
      queue = queue.then(() => due).then(act);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end())).on('error', () => {});
  }
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    far.on('data', (chunk) => received.push(chunk));
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    /** Breaks the connections that are open. New ones can be made. */
    cut,
    close: () => void server.close(),
  };
}
