const HOOKS = ['enter', 'update', 'fixedUpdate', 'exit', 'suspend', 'wake', 'resume'];

/** Makes states that log each hook as "hook name" before running their own. */
export function createRecorder(define) {
  const log = [];
  const state = (name, own = {}) => {
    const logging =
      (hook) =>
      (...args) => {
        log.push(`${hook} ${name}`);
        own[hook]?.(...args);
      };
    return { ...own, ...Object.fromEntries(HOOKS.map((hook) => [hook, logging(hook)])) };
  };
  /** A definition of recorded states, starting in the first. */
  const brain = (states, { global, ...options } = {}) =>
    define({
      initial: Object.keys(states)[0],
      states: Object.fromEntries(Object.entries(states).map(([name, own]) => [name, state(name, own)])),
      global: global && state('global', global),
      ...options,
    });
  /** What was logged since the last call. */
  const take = () => log.splice(0).join(', ');
  /** A started machine, with its start left out of the log. */
  const start = (states, options?) => {
    const machine = brain(states, options).start({});
    take();
    return machine;
  };
  return { log, brain, start, take };
}

export const boom = () => {
  throw new Error('boom');
};
