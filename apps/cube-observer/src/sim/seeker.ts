import { angleBetween, distance, type GroundPoint, headingOf, turnToward } from '@tickwork/demo-kit/sim';
import { defineMachine, type Machine, type MachineDefinition, type State } from '@tickwork/interface-fsm';
import type { GameBus } from './events';
import type { Level } from './level';
import { settings } from './settings';

/** What the player cube's machine drives. */
export interface Seeker {
  level: Level;
  bus: GameBus;
}
/** The machine's states. */
export type SeekerState = 'idle' | 'search' | 'found';
/** The player cube's machine. */
export type SeekerMachine = Machine<Seeker, SeekerState>;

/** Every state listens for clicks, but only while it is active. */
class AwaitClick implements State<Seeker, SeekerState> {
  enter(seeker: Seeker, machine: SeekerMachine): void {
    this.resume(seeker, machine);
  }

  resume({ level, bus }: Seeker, machine: SeekerMachine): void {
    const seek = ({ x, z }: GroundPoint): void => {
      level.player.target = { x, z };
      machine.change('search', 'click'); // ignored during a search, which just goes on to the new target
    };
    machine.untilExit(bus.on('clicked', seek, { label: `${machine.current} state` }));
  }
}

class Idle extends AwaitClick {
  override enter(seeker: Seeker, machine: SeekerMachine): void {
    super.enter(seeker, machine);
    seeker.level.player.target = null;
  }
}

class Search extends AwaitClick {
  update({ level }: Seeker, machine: SeekerMachine, dt: number): void {
    const { player, terrain } = level;
    const { position } = player;
    const target = player.target ?? position;
    const gap = distance(position, target);
    const direction = { x: (target.x - position.x) / gap, z: (target.z - position.z) / gap };
    player.heading = turnToward(player.heading, headingOf(direction), settings.player.turnRate * dt);
    if (Math.abs(angleBetween(player.heading, headingOf(direction))) > settings.target.moveWithinAngle)
      return;

    const stride = settings.player.speed * dt;
    const start = { ...position };
    position.x += direction.x * stride;
    position.z += direction.z * stride;
    terrain.keepOnGround(position, settings.player.radius);
    if (distance(start, position) < stride * settings.target.blockedBelow) machine.change('idle', 'blocked');
  }
}

function isAtTarget({ level: { player } }: Seeker): boolean {
  return distance(player.position, player.target ?? player.position) <= settings.target.foundWithin;
}

/** Idle until a click, search until the target is near, then found. */
export const seekerBrain: MachineDefinition<Seeker, SeekerState> = defineMachine({
  initial: 'idle',
  states: { idle: new Idle(), search: new Search(), found: new AwaitClick() },
  transitions: [
    { from: 'search', to: 'found', when: isAtTarget, reason: 'near the target' },
    { from: ['idle', 'found'], to: 'search', manual: true, reason: 'click' },
    { from: ['search', 'found'], to: 'idle', manual: true, reason: 'steered, blocked or level over' },
  ],
});
