import { palette } from '@tickwork/demo-kit';
import type { Devtools } from '@tickwork/devtools';
import type { Size } from '../sim/settings';
import type { Sim } from '../sim/sim';

const MESHES = { 'Goblins and wolves': 'small', Ogres: 'large', None: undefined } as const;
type MeshLabel = keyof typeof MESHES;

/** What the inspector adds to the game. */
export interface Inspection {
  /** Runs a step of the sim, and graphs its searches. */
  measure(step: () => void): void;
  /** The size whose mesh is to be drawn. */
  shownMesh(): Size | undefined;
}

/** Fills the inspector. */
export function inspect(sim: Sim, inspector: Devtools): Inspection {
  inspector.watch('Marchers', () => ({ ...sim.meshes, crowd: sim.crowd, editor: sim.editor }), {
    note: 'One who gets nowhere in a jam is stuck, and glows blue in the field.',
    // The game has rules of its own for gates.
    readOnly: true,
  });

  const edits = inspector.createLog();
  let editBegan = 0;
  sim.events.on('editing', () => {
    editBegan = performance.now();
  });
  sim.events.on('edited', ({ what }) => {
    const took = performance.now() - editBegan;
    const { small, large } = sim.meshes;
    edits.add(what, `${took.toFixed(1)} ms, ${small.report.polygons} + ${large.report.polygons} polygons`);
  });
  const searches = inspector.createGraph({
    label: 'Searches in each step',
    unit: 'routes',
    series: { searched: palette.water },
  });
  let label: MeshLabel = 'Goblins and wolves';
  inspector.addSection(
    'Edits and searches',
    (ui) => {
      ui.select('Draw', Object.keys(MESHES) as MeshLabel[], label, (chosen) => {
        label = chosen;
      });
      ui.log(edits);
      ui.graph(searches);
    },
    { note: 'One editor cuts a mesh for each size. The last change is lit.' },
  );
  inspector.watch('Pools', () => ({ marchers: sim.marchers, shots: sim.shots }), {
    note: 'Later waves reuse the earlier ones.',
  });

  return {
    measure(step) {
      const searched = sim.crowd.searchCount;
      step();
      searches.add('searched', Math.max(sim.crowd.searchCount - searched, 0));
    },
    shownMesh: () => (inspector.open ? MESHES[label] : undefined),
  };
}
