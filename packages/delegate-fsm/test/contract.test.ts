import { defineDelegateMachine } from '@tickwork/delegate-fsm';
import { describe } from 'vitest';
import { machineContract } from '../../interface-fsm/test/contract';

/** Builds a delegate machine from the options of `defineMachine`, with `idlers` further callbacks in each list. */
const fromStates =
  (idlers) =>
  ({ states, global, ...options }) => {
    const names = Object.keys(states);
    const brain = defineDelegateMachine({
      ...options,
      states: names,
      final: names.filter((name) => states[name].final),
      nested: Object.fromEntries(names.map((name) => [name, states[name].nested])),
    });
    const attach = (lists, { final: _final, nested: _nested, ...hooks } = {}) => {
      for (const [hook, callback] of Object.entries(hooks)) {
        const add = lists[hook === 'canExit' ? hook : `on${hook[0].toUpperCase()}${hook.slice(1)}`];
        for (let i = 0; i < idlers; i++) add(() => true);
        add(callback);
      }
    };
    for (const name of names) attach(brain.state(name), states[name]);
    attach(brain.global, global);
    return brain;
  };

describe('with one callback in each list', () => machineContract(fromStates(0)));
describe('with several', () => machineContract(fromStates(2)));
