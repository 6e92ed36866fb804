import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { readOptions, USAGE } from './options';
import { startServer } from './server';

/** The addresses by which others on the network reach this machine. */
function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return all.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2), process.env);
  if (!options) return console.log(USAGE);
  // A request that Colyseus cannot parse rejects a promise, which must not end every room.
  process.on('unhandledRejection', (error) => console.error(error));
  const { url, stop } = await startServer(options, fileURLToPath(new URL('page', import.meta.url)));
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.once(signal, () => {
      if (signal === 'SIGINT') options.drain = 0;
      console.log(`Taking no new rooms, and closing within ${options.drain} s.`);
      void stop().then(() => process.exit(0));
    });
  const urls =
    options.host === '0.0.0.0' ? ownAddresses().map((each) => url.replace('0.0.0.0', each)) : [url];
  console.log(`Hollow House is online at ${urls.join(' and ')}`);
  if (options.host === '127.0.0.1') console.log('To let other machines in: npm run online -- --host 0.0.0.0');
}

main().catch((error: NodeJS.ErrnoException) => {
  console.error(
    error.code === 'EADDRINUSE' ? 'That port is taken. Choose another with --port.' : error.message,
  );
  process.exit(1);
});
