/** A page that is being reloaded may hold its lock a moment longer. */
const ATTEMPTS = 4;
const PAUSE_MS = 150;

/**
 * Tries to become the one tab that may save, until the page closes or `until` aborts. Where Web Locks are missing or
 * forbidden, as on plain HTTP, every tab succeeds.
 */
export async function claimTab(name: string, until: AbortSignal): Promise<boolean> {
  if (!globalThis.navigator?.locks) return true;
  for (let attempt = 1; !(await tryLock(name, until)); attempt++) {
    if (attempt === ATTEMPTS) return false;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  return true;
}

function tryLock(name: string, until: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = async (lock: Lock | null): Promise<void> => {
      resolve(lock !== null);
      if (lock && !until.aborted) await new Promise((release) => until.addEventListener('abort', release));
    };
    navigator.locks.request(name, { ifAvailable: true }, hold).catch(() => resolve(true));
  });
}
