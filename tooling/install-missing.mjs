// Plain JavaScript with no dependencies: it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const installRecord = join(root, 'node_modules/.package-lock.json');

/** @param {string} path @returns {number} */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified(installRecord) < modified(join(root, 'package-lock.json'))) {
  console.log('Installing dependencies…');
  // Colyseus asks for Node 22, but runs on 20, so its warnings would only alarm.
  const { status } = spawnSync(
    'npm install --include=dev --no-audit --no-fund --no-engine-strict --loglevel=error',
    {
      cwd: root,
      stdio: 'inherit',
      shell: true,
      // `npm run dev -w <demo>` would otherwise narrow the install to that workspace.
      env: { ...process.env, npm_config_workspace: undefined },
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  utimesSync(installRecord, new Date(), new Date());
}
