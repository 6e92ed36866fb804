// The real server, with a ghost that ignores newcomers for an hour, so that a slow browser is not killed on its way.
import { PLAYER } from '../../src/sim/settings';

Object.assign(PLAYER, { grace: 3600 });
await import('../../src/server/main');
