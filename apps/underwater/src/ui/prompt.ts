import { element, setText } from '@tickwork/demo-kit';
import { settings } from '../sim/settings';
import type { Sim } from '../sim/state';
import { wouldHelp } from '../sim/things';
import type { Look } from './look';
import { gainsOf, THING_NAMES } from './words';

/** The crosshair, and under it what the player can do next. Returns the function that draws them. */
export function createPrompt(sim: Sim, overlay: HTMLElement, look: Look): () => void {
  const key = element('kbd');
  const text = element('span');
  const prompt = element('p', { className: 'prompt' }, key, text);
  overlay.append(element('div', { className: 'crosshair' }), prompt);
  const touch = matchMedia('(pointer: coarse)');
  const start = { dived: false, heading: sim.state.player.heading };
  sim.events.on('moved', ({ to }) => {
    start.dived ||= to === 'swim';
  });
  sim.events.on('restored', () => {
    start.heading = sim.state.player.heading;
  });

  function advise(): [key: string, text: string] {
    const { inReach, state, machine } = sim;
    if (machine.current === 'swim' && state.bars.oxygen <= settings.bars.low)
      return [touch.matches ? 'Up' : 'Space', 'Swim up for air'];
    if (inReach) {
      const name = THING_NAMES[inReach.kind];
      if (!wouldHelp(state, inReach)) return ['', `${name}: you have had enough for now`];
      return [touch.matches ? 'Take' : 'E', `${name}: ${gainsOf(settings.things[inReach.kind])}`];
    }
    if (machine.current === 'float' && !start.dived)
      return [touch.matches ? 'Dive' : 'C', 'Hold to go under'];
    const hasLooked = Math.abs(state.player.heading - start.heading) > 0.01;
    if (look.locked || hasLooked) return ['', ''];
    return [look.canLock && !touch.matches ? 'Click' : 'Drag', 'to look around'];
  }

  return () => {
    const advice = advise();
    setText(key, advice[0]);
    setText(text, advice[1]);
    prompt.hidden = advice[1] === '';
  };
}
