// Compiled against the installed package by the install check, and never run.
import { defineDelegateMachine } from '@tickwork/delegate-fsm';

type Enemy = { speed: number };
const brain = defineDelegateMachine<Enemy, 'idle' | 'chase'>({ initial: 'idle', states: ['idle', 'chase'] });
brain.state('idle').onUpdate((enemy, machine, dt) => enemy.speed * dt > 1 && machine.change('chase'));
defineDelegateMachine<Enemy, 'outer'>({ initial: 'outer', states: ['outer'], nested: { outer: brain } });

// @ts-expect-error a misspelt state
brain.state('idel');
// @ts-expect-error a misspelt state
brain.state('idle').onEnter((_enemy, machine) => machine.change('chace'));
// @ts-expect-error a misspelt state, where the names are inferred
defineDelegateMachine({ initial: 'a', states: ['a', 'b'], final: ['c'] });
// @ts-expect-error naming only the owner would let typos compile
defineDelegateMachine<Enemy>({ initial: 'idle', states: ['idle'] });
