import type { SavedParts } from '@tickwork/save-game';

/** Version 2 added fences, and the mallet that builds them. What is malformed stays so, for the schema to name. */
export function fromVersion1(parts: SavedParts): SavedParts {
  const state = Object(parts.state);
  return {
    ...parts,
    state: { ...state, bag: { ...state.bag, mallet: 1 }, bin: { ...state.bin, mallet: 0 }, fences: [] },
  };
}

/** Version 3 added the bodies and what the player is doing. Without them the player stands still, and the hens start from the yard. */
export function fromVersion2(parts: SavedParts): SavedParts {
  return { ...parts, bodies: null, doing: { shopping: false, rattling: null, fade: null } };
}
