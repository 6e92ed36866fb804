import type { Hud } from '@tickwork/demo-kit';
import type { Workshop } from '../workshop';

/** What to do, in a sentence. */
export const GOAL =
  'Pick a spot to find a path there. Close a gate, call the crowd, or drop in your own level.';

/** Shows bakes and the sim's events, and returns the function that keeps the HUD's figures current. */
export function showStatus(workshop: Workshop, hud: Hud): () => void {
  const { events } = workshop;
  events.on('progress', ({ name, fraction }) =>
    hud.notice.showProgress(`Baking ${name}`, fraction, () => workshop.cancel()),
  );
  events.on('stopped', () => {
    hud.notice.hide();
    if (!workshop.bench) hud.setGoal('Nothing is baked yet. Press L or Level, or drop in your own level.');
  });
  events.on('failed', ({ name, message, isFile }) => {
    const remedies: Record<string, () => void> = {};
    if (isFile && workshop.axes.units === 'metres' && message.includes('centimetres'))
      remedies['Read as centimetres'] = () => workshop.open(undefined, { units: 'centimetres' });
    const { units, up } = workshop.axes;
    // These last from file to file, and may be the cause.
    const reminder =
      isFile && (units !== 'metres' || up !== 'Y') ? ` It was read in ${units}, with ${up} up.` : '';
    hud.notice.showProblem(`Could not ${isFile ? 'use' : 'bake'} ${name}`, message + reminder, remedies);
  });
  events.on('ready', ({ sim }) => {
    hud.notice.hide();
    hud.setGoal(GOAL);
    sim.events.on('missed', () => hud.announce('Nobody can walk there'));
    sim.events.on('full', (capacity) =>
      hud.announce(`This level has room for ${capacity.toLocaleString('en')}`),
    );
  });
  return () => {
    if (!workshop.bench) return;
    const { path, state } = workshop.bench.sim;
    hud.setStat('Path', path.status === 'complete' ? `${path.length.toFixed(1)} m` : 'No way');
    hud.setStat('Agents', state.walkers.length.toLocaleString('en'));
    hud.setStat('Crowd', state.gather ? 'Called' : 'Roams');
  };
}
