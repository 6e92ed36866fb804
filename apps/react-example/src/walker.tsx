import { useFrame } from '@react-three/fiber';
import { bindAgent } from '@tickwork/navmesh-movement/three';
import { type ReactElement, type RefObject, useLayoutEffect, useRef } from 'react';
import type { Mesh } from 'three';
import type { Sim } from './sim';

/** A mesh that follows the sim's agent, smoothly between steps. */
export function Walker({ sim, alpha }: { sim: Sim; alpha: RefObject<number> }): ReactElement {
  const mesh = useRef<Mesh>(null);
  const binding = useRef<ReturnType<typeof bindAgent>>(null);

  useLayoutEffect(() => {
    if (!mesh.current) return;
    const bound = bindAgent(sim.walker, mesh.current, { height: 0.6 });
    binding.current = bound;
    return sim.events.on('stepping', () => bound.remember());
  }, [sim]);
  useFrame(() => binding.current?.update(alpha.current));

  return (
    <mesh ref={mesh} name="walker">
      <coneGeometry args={[0.5, 1.2, 6]} />
      <meshStandardMaterial color="#3b7dd8" flatShading />
    </mesh>
  );
}
