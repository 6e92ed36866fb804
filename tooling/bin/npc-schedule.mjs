#!/usr/bin/env node
// The root package's command. An install from a git URL has the root build; `npx` in the checkout comes here too.
import { existsSync } from 'node:fs';

const inCheckout = new URL('../../packages/npc-schedule/bin/npc-schedule.js', import.meta.url);
const installed = new URL('../../dist/npc-schedule/cli.js', import.meta.url);
await import((existsSync(inCheckout) ? inCheckout : installed).href);
