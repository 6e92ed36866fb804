import { type GroundPoint, limitLength } from '../sim';
import { element } from '../ui/dom';

/** Calls `onHold` while a pointer that went down on `target` moves, and `onRelease` however it ends. */
function track(target: HTMLElement, onHold: (event: PointerEvent) => void, onRelease: () => void): void {
  target.onpointerdown = (event) => {
    target.setPointerCapture(event.pointerId);
    onHold(event);
  };
  target.onpointermove = (event) => target.hasPointerCapture(event.pointerId) && onHold(event);
  target.addEventListener('lostpointercapture', onRelease);
}

/** Adds a thumb stick for touch screens, and returns its live direction. */
export function addTouchStick(parent: HTMLElement): Readonly<GroundPoint> {
  const direction = { x: 0, z: 0 };
  const knob = element('div');
  const stick = element('div', { className: 'stick touch' }, knob);
  const push = (to: GroundPoint): void => {
    Object.assign(direction, limitLength(to));
    knob.style.translate = `${direction.x * 60}% ${direction.z * 60}%`;
  };
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width } = stick.getBoundingClientRect();
    const reach = width / 3;
    push({ x: (clientX - left - width / 2) / reach, z: (clientY - top - width / 2) / reach });
  };
  track(stick, follow, () => push({ x: 0, z: 0 }));
  parent.append(stick);
  return direction;
}

/** Adds a button for touch screens, and returns a function that says whether it is held. */
export function addTouchButton(parent: HTMLElement, label: string, onPress: () => void): () => boolean {
  let held = false;
  const button = element('button', { tabIndex: -1 }, label);
  const hold = (): void => {
    if (!held) onPress();
    held = true;
  };
  track(button, hold, () => {
    held = false;
  });
  parent.append(button);
  return () => held;
}
