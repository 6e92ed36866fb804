import type { SavedParts } from '@tickwork/save-game';

/** Version 2 added fences, and the mallet that builds them. What is malformed stays so, for the schema to name. */
export function fromVersion1(parts: SavedParts): SavedParts {
  const state = Object(parts.state);
  return {
    ...parts,
    state: { ...state, bag: { ...state.bag, mallet: 1 }, bin: { ...state.bin, mallet: 0 }, fences: [] },
  };
}

/** Version 3 added the errand, the bodies and what the player is doing. The player stands still, and the hens start from the yard. */
export function fromVersion2(parts: SavedParts): SavedParts {
  const state = { ...Object(parts.state), errand: { askedToday: false, basket: 0 } };
  return { ...parts, state, bodies: null, doing: { shopping: false, rattling: null, fade: null } };
}
