import type { GroundPoint } from '../sim';

/** One reading of a gamepad with the standard mapping. */
export interface GamepadState {
  /** The left stick or the D-pad. */
  move: GroundPoint;
  /** The right stick. */
  look: GroundPoint;
  buttons: boolean[];
}

const DEAD_ZONE = 0.2;
const DPAD = { up: 12, down: 13, left: 14, right: 15 };

/** Reads a connected gamepad, by default the first; all is at rest if there is none. */
export function readGamepad(nth = 0): GamepadState {
  // Browsers hide the API from pages that are not served securely.
  const pad = navigator.getGamepads?.().filter((candidate) => candidate?.connected)[nth];
  const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
  const buttons = pad?.buttons.map(({ pressed }) => pressed) ?? [];
  const axis = (negative: number, positive: number): number =>
    (buttons[positive] ? 1 : 0) - (buttons[negative] ? 1 : 0);
  return {
    move: outsideDeadZone(leftX + axis(DPAD.left, DPAD.right), leftY + axis(DPAD.up, DPAD.down)),
    look: outsideDeadZone(rightX, rightY),
    buttons,
  };
}

function outsideDeadZone(x: number, z: number): GroundPoint {
  return Math.hypot(x, z) < DEAD_ZONE ? { x: 0, z: 0 } : { x, z };
}
