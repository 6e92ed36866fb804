import { defineMachine, toMermaid } from '@tickwork/interface-fsm';

const door = defineMachine({
  initial: 'shut',
  states: { shut: {}, open: {} },
  transitions: [
    { from: 'shut', to: 'open', manual: true, reason: 'pushed' },
    { from: 'open', to: 'shut', after: 3 },
  ],
});
console.log(toMermaid(door));
// => stateDiagram-v2
// =>   state "shut" as s0
// =>   state "open" as s1
// =>   [*] --> s0
// =>   s0 --> s1: pushed
// =>   s1 --> s0: after 3 s
