import { Sketch, type Triple } from '@tickwork/demo-kit';
import { type BufferGeometry, type ColorRepresentation, Float32BufferAttribute } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** Builds one geometry from two sketches. What is drawn on `glowing` shines in the dark. */
export function buildModel(draw: (body: Sketch, glowing: Sketch) => void): BufferGeometry {
  const body = new Sketch();
  const glowing = new Sketch(body);
  draw(body, glowing);
  return mergeGeometries(
    [body, glowing].map((sketch, glow) => {
      const geometry = sketch.toGeometry();
      const values = new Float32Array(geometry.attributes.position.count).fill(glow);
      return geometry.setAttribute('glow', new Float32BufferAttribute(values, 1));
    }),
  );
}

/** Runs `draw` `count` times, each turned further about Y and then leant toward its +Z. */
export function around(
  sketch: Sketch,
  count: number,
  lean: (index: number) => number,
  draw: (index: number) => void,
): void {
  // The golden angle spreads any number evenly, without looking ruled.
  for (let i = 0; i < count; i++) sketch.within([0, 0, 0], () => draw(i), [lean(i), i * 2.4, 0]);
}

/** An open tube up Y through `rings` of height and radius. It takes far fewer faces than a drum. */
export function tube(
  sketch: Sketch,
  color: ColorRepresentation,
  sides: number,
  rings: readonly (readonly [y: number, radius: number])[],
): void {
  const corner = (ring: number, side: number): Triple => {
    const [y, radius] = rings[ring];
    const angle = (2 * Math.PI * side) / sides;
    return [radius * Math.sin(angle), y, radius * Math.cos(angle)];
  };
  for (let ring = 1; ring < rings.length; ring++)
    for (let side = 0; side < sides; side++) {
      const corners = [corner(ring - 1, side), corner(ring - 1, side + 1), corner(ring, side + 1)];
      sketch.face(color, rings[ring][1] > 0 ? [...corners, corner(ring, side)] : corners);
    }
}
