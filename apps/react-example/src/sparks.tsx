import { useFrame } from '@react-three/fiber';
import { createScope } from '@tickwork/event-bus';
import { createPoolMesh } from '@tickwork/object-pool/three';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { type Group, MeshBasicMaterial, OctahedronGeometry } from 'three';
import type { Sim } from './sim';

/** The whole pool in one draw call, with no React element for each spark. */
export function Sparks({ sim }: { sim: Sim }): ReactElement {
  const group = useRef<Group>(null);
  const drawn = useRef<{ update(): void }>(null);

  useLayoutEffect(() => {
    const geometry = new OctahedronGeometry(0.15);
    const material = new MeshBasicMaterial({ color: '#ffd23f' });
    const sparks = createPoolMesh(sim.sparks, {
      geometry,
      material,
      place: ({ x, z, heading, age }, { position }) =>
        position.set(x + 2 * age * Math.sin(heading), 6 * age * (1 - age), z + 2 * age * Math.cos(heading)),
    });
    group.current?.add(sparks.mesh);
    drawn.current = sparks;

    const scope = createScope();
    for (const owned of [geometry, material, sparks]) scope.add(owned);
    return () => scope.dispose();
  }, [sim]);
  useFrame(() => drawn.current?.update());

  return <group ref={group} name="sparks" />;
}
