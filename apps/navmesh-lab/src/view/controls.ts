import { type Action, type Demo, element, type Orbit } from '@tickwork/demo-kit';
import { type Editing, editActions } from '../editing/editing';
import type { Command } from '../sim/state';
import type { Workshop } from '../workshop';
import type { BenchView } from './bench-view';

/** The lab's buttons. */
export const actions = {
  gather: { keys: ['KeyC'], buttons: [2], label: 'Call' },
  more: { keys: ['KeyM'], buttons: [1], label: 'Crowd' },
  level: { keys: ['KeyL'], buttons: [3], label: 'Level' },
  dismiss: { keys: ['Escape'], buttons: [9] },
  pick: { keys: ['Space', 'Enter'], buttons: [0] },
  left: { keys: ['KeyQ'], buttons: [4] },
  right: { keys: ['KeyE'], buttons: [5] },
  closer: { keys: ['KeyR'], buttons: [7] },
  farther: { keys: ['KeyF'], buttons: [6] },
  ...editActions,
} satisfies Record<string, Action>;

/** The sizes that the crowd button goes through. */
const CROWDS = [50, 150, 500, 1000, 2500, 5000];

/** Returns the function that turns a frame's input into camera moves and commands. */
export function createControls(
  { input, stage, hud, recordings }: Demo<keyof typeof actions>,
  workshop: Workshop,
  orbit: Orbit,
  editing: Editing,
): (seconds: number, view?: BenchView) => Command[] {
  // Keys and gamepads have no pointer, so they pick what is in the middle.
  const sight = element('div', { className: 'sight', hidden: true });
  stage.renderer.domElement.after(sight);
  const axis = (less: keyof typeof actions, more: keyof typeof actions): number =>
    Number(input.holds(more)) - Number(input.holds(less));

  return (seconds, view) => {
    if (!recordings.playing) editing.poll(seconds);
    const { move, look } = input;
    orbit.steer(seconds, move, { x: look.x + axis('left', 'right'), z: look.z }, axis('farther', 'closer'));
    if (input.takePress('dismiss')) {
      if (workshop.pending) workshop.cancel();
      else if (!hud.notice.dismiss()) editing.deselect();
    }
    if (input.takePress('level')) workshop.chooseNext();
    const [click, picks] = [input.pointer.takeClick(), input.takePress('pick')];
    if (click || picks || move.x || move.z) sight.hidden = !!click;
    const sim = workshop.bench?.sim;
    if (!sim || !view || recordings.playing) return [];

    const { gather, agents } = sim.state;
    const commands: (Command | undefined)[] = [];
    const ray = (click || picks) && stage.rayThrough(click ?? { x: 0, y: 0 });
    if (ray && !editing.pick(ray)) {
      editing.deselect();
      commands.push(view.pick(ray));
    }
    if (input.takePress('gather')) commands.push({ gather: !gather });
    if (input.takePress('more'))
      commands.push({ agents: agents < sim.capacity ? CROWDS.find((size) => size > agents) : 0 });
    return commands.filter((command) => !!command);
  };
}
