// Random numbers with no state: each is a hash of what it is drawn for, so neither a reload nor the order of turns can change it.

/** MurmurHash3's finaliser, over a hash and one more word. */
function mix(hash: number, word: number): number {
  let bits = (Math.imul(hash, 0x9e3779b1) + 0x7f4a7c15) ^ word;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Folds a name into a key for {@link draw}. */
export function keyOf(name: string, key = 0): number {
  let hash = mix(key, name.length);
  for (let i = 0; i < name.length; i++) hash = mix(hash, name.charCodeAt(i));
  return hash;
}

/** A number in `[0, 1)`. The seed and the count are whole, and may exceed 32 bits. */
export function draw(seed: number, key: number, count: number): number {
  const seeded = mix(mix(key, seed | 0), (seed / 2 ** 32) | 0);
  return (mix(mix(seeded, count | 0), (count / 2 ** 32) | 0) >>> 0) / 2 ** 32;
}
