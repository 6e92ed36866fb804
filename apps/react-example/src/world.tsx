import type { ReactElement } from 'react';
import type { Sim } from './sim';
import { Sparks } from './sparks';
import { useFixedLoop } from './use-fixed-loop';
import { Walker } from './walker';

/** Runs and draws a sim. It belongs inside a `Canvas`. */
export function World({ sim }: { sim: Sim }): ReactElement {
  const alpha = useFixedLoop(sim);
  return (
    <>
      <ambientLight />
      <directionalLight position={[3, 8, 5]} intensity={2} />
      <mesh name="floor" rotation-x={-Math.PI / 2} onPointerDown={({ point }) => sim.send(point)}>
        <planeGeometry args={[10, 10]} />
        <meshStandardMaterial color="#6a9f55" />
      </mesh>
      <Walker sim={sim} alpha={alpha} />
      <Sparks sim={sim} />
    </>
  );
}
