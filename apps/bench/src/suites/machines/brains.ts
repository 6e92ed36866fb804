// The same five-state enemy in each library, written as its documentation suggests.
import type { Machine } from '@tickwork/interface-fsm';
import {
  after,
  attack,
  chase,
  type Enemy,
  enter,
  flee,
  idle,
  patrol,
  STATES,
  type StateName,
  tickState,
} from './enemy';

/** One library's way to run an enemy. */
export interface Brain<Running = unknown> {
  start(enemy: Enemy): Running;
  tick(machine: Running, enemy: Enemy): void;
}

type Ours = Machine<Enemy, StateName>;
const DT = 1 / 60;

/** interface-fsm, with a class for each state. */
export async function interfaceBrain(): Promise<Brain<Ours>> {
  const { defineMachine } = await import('@tickwork/interface-fsm');
  class Base {
    enter(enemy: Enemy): void {
      enter(enemy);
    }
  }
  class Idle extends Base {
    update(enemy: Enemy, machine: Ours): void {
      if (idle(enemy)) machine.change('patrol');
    }
  }
  class Patrol extends Base {
    update(enemy: Enemy, machine: Ours): void {
      if (patrol(enemy)) machine.change('chase');
    }
  }
  class Chase extends Base {
    update(enemy: Enemy, machine: Ours): void {
      if (chase(enemy)) machine.change('attack');
    }
  }
  class Attack extends Base {
    update(enemy: Enemy, machine: Ours): void {
      if (attack(enemy)) machine.change('flee');
    }
  }
  class Flee extends Base {
    update(enemy: Enemy, machine: Ours): void {
      if (flee(enemy)) machine.change('idle');
    }
  }
  const states = {
    idle: new Idle(),
    patrol: new Patrol(),
    chase: new Chase(),
    attack: new Attack(),
    flee: new Flee(),
  };
  return {
    start: defineMachine<Enemy, StateName>({ initial: 'idle', states }).start,
    tick: (machine) => machine.update(DT),
  };
}

/** delegate-fsm, with a callback for each state. */
export async function delegateBrain(): Promise<Brain<Ours>> {
  const { defineDelegateMachine } = await import('@tickwork/delegate-fsm');
  const brain = defineDelegateMachine<Enemy, StateName>({ initial: 'idle', states: STATES });
  for (const name of STATES) brain.state(name).onEnter(enter);
  brain.state('idle').onUpdate((enemy, machine) => idle(enemy) && machine.change('patrol'));
  brain.state('patrol').onUpdate((enemy, machine) => patrol(enemy) && machine.change('chase'));
  brain.state('chase').onUpdate((enemy, machine) => chase(enemy) && machine.change('attack'));
  brain.state('attack').onUpdate((enemy, machine) => attack(enemy) && machine.change('flee'));
  brain.state('flee').onUpdate((enemy, machine) => flee(enemy) && machine.change('idle'));
  return { start: brain.start, tick: (machine) => machine.update(DT) };
}

interface YukaEnemy extends Enemy {
  machine: { add(id: string, state: object): void; changeTo(id: StateName): void; update(): void };
}

/** yuka, with a class for each state. The machines share the five instances. */
export async function yukaBrain(): Promise<Brain<YukaEnemy['machine']>> {
  const { State, StateMachine } = await import('yuka');
  class Base extends State<never> {
    override enter(enemy: Enemy): void {
      enter(enemy);
    }
  }
  class Idle extends Base {
    override execute(enemy: YukaEnemy): void {
      if (idle(enemy)) enemy.machine.changeTo('patrol');
    }
  }
  class Patrol extends Base {
    override execute(enemy: YukaEnemy): void {
      if (patrol(enemy)) enemy.machine.changeTo('chase');
    }
  }
  class Chase extends Base {
    override execute(enemy: YukaEnemy): void {
      if (chase(enemy)) enemy.machine.changeTo('attack');
    }
  }
  class Attack extends Base {
    override execute(enemy: YukaEnemy): void {
      if (attack(enemy)) enemy.machine.changeTo('flee');
    }
  }
  class Flee extends Base {
    override execute(enemy: YukaEnemy): void {
      if (flee(enemy)) enemy.machine.changeTo('idle');
    }
  }
  const states = [new Idle(), new Patrol(), new Chase(), new Attack(), new Flee()];
  return {
    start(enemy) {
      const machine: YukaEnemy['machine'] = new StateMachine(enemy as never);
      for (const [index, name] of STATES.entries()) machine.add(name, states[index]);
      machine.changeTo('idle');
      return machine;
    },
    tick: (machine) => machine.update(),
  };
}

/** robot3. It has no update hook, so the game switches on the state and sends an event only to change it. */
export async function robotBrain(): Promise<
  Brain<{ machine: { current: unknown }; send(event: 'next'): void }>
> {
  const { action, createMachine, interpret, state, transition } = await import('robot3');
  const states = STATES.map((name) => [name, state(transition('next', after(name), action(enter)))]);
  const machine = createMachine(Object.fromEntries(states) as object, (enemy) => enemy);
  return {
    start(enemy) {
      enter(enemy);
      return interpret(machine, () => {}, enemy as never) as never;
    },
    tick: (service, enemy) => tickState(service.machine.current as StateName, enemy) && service.send('next'),
  };
}

/** xstate, driven like robot3. */
export async function xstateBrain(): Promise<
  Brain<{ getSnapshot(): { value: unknown }; send(event: { type: string }): void }>
> {
  const { createActor, createMachine } = await import('xstate');
  const entry = ({ context }: { context: Record<string, unknown> }): void => enter(context.enemy as Enemy);
  const states = Object.fromEntries(STATES.map((name) => [name, { entry, on: { next: after(name) } }]));
  const machine = createMachine({
    initial: 'idle',
    context: ({ input }) => ({ enemy: input as Enemy }),
    states,
  });
  const next = { type: 'next' };
  return {
    start: (enemy) => createActor(machine, { input: enemy }).start(),
    tick: (actor, enemy) => tickState(actor.getSnapshot().value as StateName, enemy) && actor.send(next),
  };
}

/** A field and a switch. */
export async function switchBrain(): Promise<Brain<{ state: StateName }>> {
  return {
    start(enemy) {
      enter(enemy);
      return { state: 'idle' };
    },
    tick(machine, enemy) {
      if (!tickState(machine.state, enemy)) return;
      machine.state = after(machine.state);
      enter(enemy);
    },
  };
}
