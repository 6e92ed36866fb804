import type { Demo, ScreenPoint } from '@tickwork/demo-kit';
import { type GroundPoint, headingOf } from '@tickwork/demo-kit/sim';
import type { Intent } from '../../sim/seat';

/** The steps for which a mouse at rest still aims the torch. */
const AIM_STEPS = 90;

/** The way that a stick points, unless it is at rest. */
export function facingOf(stick: GroundPoint): number | undefined {
  return stick.x || stick.z ? headingOf(stick) : undefined;
}

/** Returns the function that reads one step of the first player's keys, pointer and gamepad, given where they stand. */
export function readOwnControls<Name extends string>({
  input,
  stage,
}: Demo<Name | 'use' | 'run' | 'torch'>): (from: GroundPoint) => Intent {
  let pointedAt: ScreenPoint | undefined;
  let aimSteps = 0;

  /** The way to the pointer, until it has been at rest for a while. */
  function aim(from: GroundPoint): number | undefined {
    const { position, down } = input.pointer;
    aimSteps = position !== pointedAt || down ? AIM_STEPS : aimSteps - 1;
    pointedAt = position;
    const at = position && aimSteps > 0 ? stage.pickGround(position) : undefined;
    return at && headingOf({ x: at.x - from.x, z: at.z - from.z });
  }

  return (from) => {
    const [tapped, pressed] = [input.pointer.takeTap() !== undefined, input.takePress('use')];
    return {
      direction: input.move,
      facing: facingOf(input.look) ?? aim(from),
      run: input.holds('run'),
      holdsUse: input.holds('use') || input.pointer.down,
      pressedUse: tapped || pressed,
      pressedTorch: input.takePress('torch'),
    };
  };
}
