/**
 * The most that each package's entries may import. A further entry may also import what its main entry may.
 * A package or entry that is missing here fails the import check.
 */
export const MAY_IMPORT: Record<string, Record<string, string[]>> = {
  'event-bus': { index: [] },
  'singleton-registry': { index: [] },
  'interface-fsm': { index: ['@tickwork/event-bus'] },
  'delegate-fsm': { index: ['@tickwork/interface-fsm', '@tickwork/event-bus'] },
  'object-pool': { index: [], three: ['three'] },
  'navmesh-movement': {
    index: ['@tickwork/event-bus'],
    bake: ['navcat', 'recast-navigation'],
    tiles: [],
    three: ['three'],
  },
  'time-tracker': { index: ['@tickwork/event-bus'], three: ['three'] },
  'scene-routing': { index: ['@tickwork/event-bus'] },
  perception: { index: ['@tickwork/event-bus'], three: ['three', 'three-mesh-bvh'] },
  'save-game': { index: [], browser: ['idb-keyval'] },
  replay: { index: [], math: ['pure-rand'] },
  devtools: { index: ['preact'] },
  'npc-schedule': {
    index: ['@tickwork/time-tracker', '@tickwork/scene-routing', '@tickwork/event-bus'],
    bodies: ['@tickwork/navmesh-movement'],
    files: ['papaparse', 'json5', 'chardet'],
    cli: ['papaparse', 'json5', 'chardet', 'node:fs', 'node:process', 'node:util'],
  },
};

/** The private package whose code the builds bundle. Any entry may import its main entry, and one that may import three its `/three`. */
export const INTERNAL = '@tickwork/internal';
