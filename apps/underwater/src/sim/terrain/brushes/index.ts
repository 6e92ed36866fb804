import type { BrushName, Dab } from '../commands';
import { indexOf, quantise } from '../grid';
import type { Ground } from '../heightfield';
import { emptyPatch, type Patch } from '../patch';
import { type Brush, spotsUnder } from './brush';
import { erosion } from './erosion';
import { contrast, flattenSlopes, sharpen, smooth } from './filters';
import { bridge, raise, setHeight, terrace } from './height';
import { holes } from './holes';
import { clone, noise, stamp } from './patterns';
import { pinch, smudge, twist } from './warps';

const BRUSHES: { [Name in Exclude<BrushName, 'holes'>]: Brush<Name> } = {
  raise,
  setHeight,
  smooth,
  terrace,
  bridge,
  clone,
  noise,
  contrast,
  sharpen,
  flattenSlopes,
  erosion,
  stamp,
  pinch,
  smudge,
  twist,
};

/** What a dab would change. It only reads the ground, so no brush sees its own work half done. */
export function dabPatch(ground: Ground, dab: Dab): Patch {
  const patch = emptyPatch();
  if (dab.brush === 'holes') return { ...patch, holes: holes(ground, dab) };
  const heightOf = (BRUSHES[dab.brush] as Brush)(ground, dab);
  for (const spot of spotsUnder(ground, dab)) {
    const height = quantise(heightOf(spot));
    if (height !== spot.height) patch.heights.set(indexOf(spot.i, spot.j), height);
  }
  return patch;
}
