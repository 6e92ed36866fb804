import { useFrame } from '@react-three/fiber';
import { createFixedLoop } from '@tickwork/time-tracker';
import { type RefObject, useMemo, useRef } from 'react';
import type { Sim } from './sim';

/** Steps the sim at 60 Hz, and returns how far each frame is into the next step. */
export function useFixedLoop(sim: Sim): RefObject<number> {
  const alphaRef = useRef(0);
  const loop = useMemo(
    () => createFixedLoop({ fixedUpdate: sim.step, update: (_dt, alpha) => (alphaRef.current = alpha) }),
    [sim],
  );
  // A negative priority runs before the components that draw, and leaves rendering to Fiber.
  useFrame((_state, delta) => loop.advance(delta), -1);
  return alphaRef;
}
