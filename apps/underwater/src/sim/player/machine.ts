import { defineMachine } from '@tickwork/interface-fsm';
import { settings } from '../settings';
import type { PlayerState } from '../state';
import type { Diver } from '../world';
import { canStand } from './collision';
import { Float } from './float';
import { Swim } from './swim';
import { Walk } from './walk';

const { seaLevel, player } = settings;

const outOfDepth = (diver: Diver): boolean => diver.body.y < seaLevel && !canStand(diver);
const eyesUnder = ({ body }: Diver): boolean => body.y + player.eyes < seaLevel;

/** How the player moves. `fixedUpdate` moves the body, and `update` then takes the transition that holds. */
export const movement = defineMachine<Diver, PlayerState>({
  initial: 'walk',
  states: { walk: new Walk(), float: new Float(), swim: new Swim() },
  transitions: [
    { from: 'walk', to: 'float', when: outOfDepth, reason: 'out of depth' },
    { from: 'float', to: 'walk', when: canStand, reason: 'ground underfoot' },
    { from: 'swim', to: 'walk', when: canStand, reason: 'ground raised' },
    { from: 'float', to: 'swim', when: eyesUnder, reason: 'dived' },
    { from: 'swim', to: 'float', when: (diver) => !eyesUnder(diver), reason: 'surfaced' },
  ],
});
