/** The payload of every event. */
export interface Hit {
  damage: number;
  source: number;
}

/** A listener to any of the events. */
export type Listener = (hit: Hit) => void;

/**
 * Makes `count` listeners from twelve different functions. With a single function the engine would inline it into the
 * emitter, which no game's listeners allow.
 */
export function createListeners(count: number): { listeners: Listener[]; takeChecksum(): number } {
  const totals = new Int32Array(12);
  const kinds: ((id: number) => Listener)[] = [
    (id) => (hit) => {
      totals[0] += hit.damage + id;
    },
    (id) => (hit) => {
      totals[1] -= hit.source + id;
    },
    (id) => (hit) => {
      totals[2] += hit.damage > id ? 1 : 2;
    },
    (id) => (hit) => {
      totals[3] += hit.damage ^ id;
    },
    (id) => (hit) => {
      totals[4] += Math.max(hit.damage, id);
    },
    (id) => (hit) => {
      totals[5] += hit.source === id ? 5 : 1;
    },
    (id) => (hit) => {
      totals[6] += (hit.damage * 3) & id;
    },
    (id) => (hit) => {
      totals[7] += hit.source | id;
    },
    (id) => (hit) => {
      totals[8] += Math.min(hit.source, id);
    },
    (id) => (hit) => {
      totals[9] += hit.damage - hit.source + id;
    },
    (id) => (hit) => {
      totals[10] += (hit.damage + id) >> 1;
    },
    (id) => (hit) => {
      totals[11] += Math.abs(hit.source - id);
    },
  ];
  return {
    listeners: Array.from({ length: count }, (_, id) => kinds[id % kinds.length](id)),
    takeChecksum() {
      const sum = totals.reduce((hash, total) => (Math.imul(hash, 31) + total) | 0, 0);
      totals.fill(0);
      return sum;
    },
  };
}
