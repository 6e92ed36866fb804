// The server as a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** Bundles an entry beside the built page, as online/build.mjs does, and gives the file. */
export function bundle(entry: string, name: string): string {
  const outfile = join(import.meta.dirname, '../../online/dist', name);
  buildSync({
    entryPoints: [join(import.meta.dirname, entry)],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    conditions: ['@tickwork/source'],
    external: ['@colyseus/*', 'express', 'ws'],
  });
  return outfile;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs a bundled server, and waits until it has printed its address. */
export async function launch(file: string, args: string[] = [], env = {}) {
  const child = spawn(process.execPath, [file, `--port=${await freePort()}`, '--max-rooms=6', ...args], {
    env: { ...process.env, REDIS_URL: '', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const [address] = /http:\S+/.exec(String(text)) ?? [];
      if (address) resolve(address);
    });
    void exited.then(() => reject(new Error('The server did not start.')));
  });
  return { url, child, exited };
}
