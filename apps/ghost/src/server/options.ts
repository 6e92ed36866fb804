import { parseArgs } from 'node:util';
import { LIMITS } from '../net/contract';

/** How a server is run. {@link USAGE} says what each option does. */
export interface Options {
  host: string;
  port: number;
  publicAddress?: string;
  redisUrl?: string;
  maxRooms: number;
  maxRequests: number;
  keepSeat: number;
  drain: number;
  recordings: string;
  recordAll: boolean;
  inspector: boolean;
}

/** What `--help` prints. */
export const USAGE: string = `Usage: npm run online -- [options]

  --host <address>          Where to listen. Default 127.0.0.1; 0.0.0.0 lets other machines in
  --port <number>           Default PORT, or 2567
  --public-address <host>   How players reach this very process, when several share REDIS_URL
  --max-rooms <number>      In this process. Default 50
  --max-requests <number>   Requests for a seat, a minute, from one address. Default 120
  --keep-seat <seconds>     For a player who has dropped. Default ${LIMITS.keepSeatSeconds}
  --drain <seconds>         How long rooms go on after SIGTERM. Default 20
  --recordings <folder>     Where a room that fails leaves its recording. Default recordings
  --record-all              Every room leaves one
  --inspector               Sends every player the ghost's place, path and memories`;

/** Reads the command line and the environment. Gives nothing for `--help`, and throws on a bad option. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv = {}): Options | undefined {
  const text = (value: string) => ({ type: 'string', default: value }) as const;
  const flag = { type: 'boolean', default: false } as const;
  const { values } = parseArgs({
    args,
    options: {
      host: text('127.0.0.1'),
      port: text(env.PORT ?? '2567'),
      'public-address': { type: 'string' },
      'max-rooms': text('50'),
      'max-requests': text('120'),
      'keep-seat': text(String(LIMITS.keepSeatSeconds)),
      drain: text('20'),
      recordings: text('recordings'),
      'record-all': flag,
      inspector: flag,
      help: flag,
    },
  });
  if (values.help) return undefined;
  function whole(name: keyof typeof values, least: number, most: number): number {
    const value = /^\d+$/.test(String(values[name])) ? Number(values[name]) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new RangeError(
      `--${name} must be a whole number from ${least} to ${most}, but is "${values[name]}".`,
    );
  }
  const { host, recordings, inspector } = values;
  const port = whole('port', 0, 65_535);
  const redisUrl = env.REDIS_URL || undefined;
  const publicAddress = values['public-address'] ?? (redisUrl && `${host}:${port}`);
  if (redisUrl && !values['public-address'] && (port === 0 || host === '0.0.0.0' || host.includes(':')))
    throw new RangeError('With REDIS_URL, give --public-address: other processes send players there.');
  return {
    host,
    port,
    publicAddress,
    redisUrl,
    maxRooms: whole('max-rooms', 1, 1000),
    maxRequests: whole('max-requests', 1, 1e9),
    keepSeat: whole('keep-seat', 1, 3600),
    drain: whole('drain', 0, 3600),
    recordings,
    recordAll: values['record-all'],
    inspector,
  };
}
