import type { Machine, State } from '@tickwork/interface-fsm';
import type { Ghost } from '../ghost/ghost';
import { isExposed } from '../ghost/senses';
import { hurt, leaveHiding } from '../players/player';
import type { AttackKind } from '../protocol';
import { ATTACKS } from '../settings';
import { hasPassed } from '../timers';

/** Stands facing its target, and chokes them or sweeps at all who are near. */
export class Attack implements State<Ghost, 'chase'> {
  enter(ghost: Ghost): void {
    const { target, world } = ghost;
    ghost.standStill(target?.position);
    if (!target) return;
    const dragged = target.hidingIn !== null;
    leaveHiding(world, target, 'draggedOut');
    const visible = dragged || ghost.senses.canSee(target.id);
    const kind = visible && ghost.canTouch(target.position, ATTACKS.choke.range) ? 'choke' : 'sweep';
    ghost.state.attack = { kind, struck: false };
    world.emit({ type: 'attackBegan', attack: kind, position: ghost.position });
    if (kind === 'choke') world.emit({ type: 'pinned', player: target.id });
  }

  update(ghost: Ghost, brain: Machine<Ghost, 'chase'>): void {
    const { attack } = ghost.state;
    if (!attack) return void brain.change('chase', 'called off');
    const { clip, blowAt } = ATTACKS[attack.kind];
    ghost.standStill(ghost.target?.position);
    if (!attack.struck && hasPassed(brain.timeInState, clip * blowAt)) {
      attack.struck = true;
      strike(ghost, attack.kind);
    }
    if (hasPassed(brain.timeInState, clip)) brain.change('chase', 'done');
  }

  canExit(_ghost: Ghost, _brain: Machine<Ghost, 'chase'>, to: string): boolean {
    return to !== 'door';
  }

  exit(ghost: Ghost): void {
    if (ghost.pinned) ghost.world.emit({ type: 'released', player: ghost.pinned.id });
    ghost.state.attack = null;
  }
}

function strike(ghost: Ghost, kind: AttackKind): void {
  const { world } = ghost;
  world.emit({ type: 'attackStruck', attack: kind, position: ghost.position });
  for (const player of world.state.players.filter(isExposed)) {
    const hit =
      kind === 'choke' ? player === ghost.pinned : ghost.canTouch(player.position, ATTACKS.sweep.range);
    if (hit) hurt(world, player, kind);
  }
}
