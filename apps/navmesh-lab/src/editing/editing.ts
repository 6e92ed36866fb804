import type { Action, Demo, ScreenPoint } from '@tickwork/demo-kit';
import { type Raycaster, Vector3 } from 'three';
import { KINDS, type Kind } from '../sim/state';
import type { Send } from '../tape-deck';
import type { BenchView } from '../view/bench-view';
import { Dragging } from './dragging';
import type { Hand } from './hand';
import { addSelectionBar, createTray } from './toolbars';

const keys = (...codes: string[]): Action => ({ keys: codes, buttons: [] });

/** The keys that place and change things. */
export const editActions = {
  Crate: keys('Digit1'),
  Gate: keys('Digit2'),
  Mud: keys('Digit3'),
  next: keys('KeyN'),
  turnLeft: keys('KeyZ'),
  turnRight: keys('KeyX'),
  smaller: keys('Minus', 'NumpadSubtract'),
  larger: keys('Equal', 'NumpadAdd'),
  floor: keys('KeyV'),
  toggle: keys('KeyG'),
  remove: keys('Delete', 'Backspace'),
  pushUp: keys('ArrowUp'),
  pushDown: keys('ArrowDown'),
  pushLeft: keys('ArrowLeft'),
  pushRight: keys('ArrowRight'),
} satisfies Record<string, Action>;

type EditAction = keyof typeof editActions;

/** Placing things, by every device. */
export interface Editing {
  /** Works the thing along a ray as a click would, and returns whether there is one. */
  pick(ray: Raycaster): boolean;
  /** Lets go of the selected thing. */
  deselect(): void;
  /** Takes a frame's input. */
  poll(seconds: number): void;
  /** Brings the buttons up to date. */
  draw(): void;
}

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const MIDDLE: ScreenPoint = { x: 0, y: 0 };
/** Metres a second, for each metre from the camera, so that it looks the same at any zoom. */
const PUSH_SPEED = 0.08;
/** In metres. A longer push could step off a ramp's ground, and would be refused. */
const LONGEST_PUSH = 0.8;

/** Adds the tray and the selection's buttons, and joins them, drags and keys to the hand. */
export function createEditing(
  demo: Demo<string>,
  send: Send,
  hand: Hand,
  view: () => BenchView | undefined,
): Editing {
  const { stage, input, overlay } = demo;
  const dragging = new Dragging(demo, hand, view, use);
  const placeInMiddle = (kind: Kind): void =>
    void hand.place(kind, view()?.floors.freeSpotNear(stage.rayThrough(MIDDLE)));
  const changeFloor = (): void =>
    hand.changeFloor((hand.thing && view()?.floors.through(hand.thing.position)) ?? []);
  overlay.append(
    createTray(
      (event, kind) => dragging.startFromTray(event, kind, () => placeInMiddle(kind)),
      placeInMiddle,
    ),
  );
  const drawBar = addSelectionBar(overlay, hand, changeFloor);
  const presses: Partial<Record<EditAction, () => void>> = {
    ...Object.fromEntries(KINDS.map((kind) => [kind, () => placeInMiddle(kind)])),
    next: () => hand.selectNext(),
    turnLeft: () => hand.turn(1),
    turnRight: () => hand.turn(-1),
    smaller: () => hand.widen(-1),
    larger: () => hand.widen(1),
    floor: changeFloor,
    toggle: () => hand.toggle(),
    remove: () => hand.remove(),
  };

  function use(name: string, ray: Raycaster): void {
    // Mud is ground too, so a second click puts the flag in it.
    const command = hand.thing?.name === name && hand.thing.kind === 'Mud' && view()?.pick(ray);
    if (command) send({ command });
    hand.select(name);
    hand.toggle();
  }

  function push(seconds: number): void {
    // A press that is over before the frame still counts.
    const held = (name: EditAction): number => Number(input.takePress(name) || input.holds(name));
    const [right, down] = [held('pushRight') - held('pushLeft'), held('pushDown') - held('pushUp')];
    const { thing } = hand;
    if (!thing || (!right && !down)) return;
    const { x, z } = new Vector3().setFromMatrixColumn(stage.camera.matrixWorld, 0);
    const metres = Math.min(
      stage.camera.position.distanceTo(thing.position) * PUSH_SPEED * seconds,
      LONGEST_PUSH,
    );
    hand.moveTo(
      new Vector3(x * right - z * down, 0, z * right + x * down).setLength(metres).add(thing.position),
    );
  }

  return {
    pick(ray) {
      const thing = view()?.thingAlong(ray);
      if (thing) use(thing.name, ray);
      return thing !== undefined;
    },
    deselect() {
      dragging.end();
      hand.select(undefined);
    },
    poll(seconds) {
      dragging.update();
      for (const [name, press] of Object.entries(presses)) if (input.takePress(name)) press();
      push(seconds);
      input.lentKeys = hand.thing ? ARROWS : [];
    },
    draw: drawBar,
  };
}
