import type { Hud } from '@tickwork/demo-kit';
import type { Axes } from '../files/units';
import type { Level } from '../levels/level';
import type { Workshop } from '../workshop';

/** What to do, in a sentence. */
export const GOAL =
  'Pick a spot to find a path there. Drag crates, gates and mud into the way, or drop in your own level.';

const describe = ({ units, up }: Axes): string => `in ${units}, with ${up} up`;

/** Shows bakes and the sim's events, and returns the function that keeps the HUD's figures current. */
export function showStatus(workshop: Workshop, hud: Hud): () => void {
  const { events } = workshop;
  events.on('progress', ({ name, fraction }) =>
    hud.notice.showProgress(`Baking ${name}`, fraction, () => workshop.cancel()),
  );
  const sayIfEmpty = (): void => {
    if (!workshop.bench) hud.setGoal('Nothing is baked yet. Press L or Level, or drop in your own level.');
  };
  events.on('stopped', () => {
    hud.notice.hide();
    sayIfEmpty();
  });
  events.on('failed', ({ name, message, isFile, readAs, remedies }) => {
    const sentences = [
      message,
      readAs && `It was read ${describe(readAs)}.`,
      !isFile && workshop.bench && 'The settings are back to those of the mesh on show.',
    ];
    const title = `Could not ${isFile ? 'use' : 'bake'} ${name}`;
    hud.notice.showProblem(title, sentences.filter(Boolean).join(' '), remedies);
    sayIfEmpty();
  });
  let shown: Level | undefined;
  events.on('ready', ({ level, sim }) => {
    hud.notice.hide();
    hud.setGoal(GOAL);
    const sayFull = (): void => hud.announce(`This level has room for ${sim.capacity.toLocaleString('en')}`);
    if (level.origin && level !== shown) hud.announce(`Read ${describe(level.origin.axes)}`);
    else if (sim.state.agentsAsked > sim.capacity) sayFull();
    shown = level;
    sim.events.on('missed', () => hud.announce('Nobody can walk there'));
    sim.events.on('full', sayFull);
  });
  return () => {
    if (!workshop.bench) return;
    const { path, state } = workshop.bench.sim;
    hud.setStat('Path', path.status === 'complete' ? `${path.length.toFixed(1)} m` : 'No way');
    hud.setStat('Agents', state.walkers.length.toLocaleString('en'));
    hud.setStat('Crowd', state.gather ? 'Called' : 'Roams');
  };
}
