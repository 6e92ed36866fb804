import { defineMachine, type Machine, type State } from '@tickwork/interface-fsm';

type Miner = { gold: number };
type MinerState = 'dig' | 'rest';

class Dig implements State<Miner, MinerState> {
  update(miner: Miner, machine: Machine<Miner, MinerState>, dt: number): void {
    miner.gold += 2 * dt;
    if (miner.gold >= 3) machine.change('rest', 'pockets full');
  }
}

const brain = defineMachine({ initial: 'dig', states: { dig: new Dig(), rest: {} } });
const machine = brain.start({ gold: 0 }); // any number of machines share `brain`
machine.onChange(({ from, to, reason }) => console.log(`${from} to ${to}: ${reason}`));
machine.update(1);
machine.update(1); // => dig to rest: pockets full
