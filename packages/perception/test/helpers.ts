export const at = (x, z, y = 0) => ({ x, y, z });
export const eye = { position: at(0, 0), forward: at(0, 1) };
export const target = (id, x, z, more = {}) => ({ id, position: at(x, z), ...more });
export const degrees = (angle) => (angle * Math.PI) / 180;
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Collects events as `name id`. */
export function record(senses) {
  const log = [];
  senses.events.onAny((name, { id }) => log.push(`${name} ${id}`));
  return log;
}
