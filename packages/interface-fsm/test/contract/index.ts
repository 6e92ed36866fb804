import { describe } from 'vitest';
import { changing } from './changing';
import { layering } from './layering';
import { saving } from './saving';
import { updating } from './updating';

/** What every machine must do. `define` takes the options of `defineMachine`. */
export function machineContract(define) {
  describe('changing state', () => changing(define));
  describe('updating', () => updating(define));
  describe('stacks and nesting', () => layering(define));
  describe('saving', () => saving(define));
}
