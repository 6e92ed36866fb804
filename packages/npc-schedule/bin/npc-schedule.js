#!/usr/bin/env node
// npm links a command only if its file exists at install time, which in a checkout is before the build.
import { existsSync } from 'node:fs';

const built = new URL('../dist/cli.js', import.meta.url);
if (existsSync(built)) {
  await import(built.href);
} else {
  console.error('The command is not built yet. Run: npm run build -w packages/npc-schedule');
  process.exitCode = 2;
}
