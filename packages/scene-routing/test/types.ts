// Compiled against the installed package by the install check, and never run.
import {
  createSceneDirector,
  createSceneGraph,
  lintSceneGraph,
  type SceneGraph,
  toMermaid,
} from '@tickwork/scene-routing';

const map = createSceneGraph({ scenes: ['home', 'farm'], doors: [{ from: 'home', to: 'farm' }] });
const position = { x: 0, y: 0, z: 0 };
const firstScene = <Scene extends string>(any: SceneGraph<Scene>): Scene => any.scenes[0];
firstScene(map) satisfies 'home' | 'farm';
map satisfies SceneGraph;
toMermaid(map);
map.events.on('invalidated', ({ scene }) => scene satisfies 'home' | 'farm');
createSceneGraph({ scenes: ['from a file'] as string[], doors: [] }).route('any', 'name');

// @ts-expect-error a misspelt scene in a door
createSceneGraph({ scenes: ['home', 'farm'], doors: [{ from: 'home', to: 'fram' }] });
// @ts-expect-error a misspelt scene in walk
createSceneGraph({ scenes: ['home'], doors: [], walk: (scene) => (scene === 'hoem' ? [] : undefined) });
// @ts-expect-error a misspelt goal
map.route('home', 'fram');
// @ts-expect-error a misspelt start with a position
map.route({ scene: 'hoem', position }, 'farm');
// @ts-expect-error a misspelt start
map.nextHop('hoem', 'farm');
// @ts-expect-error a misspelt scene
map.invalidate('fram');
// @ts-expect-error a misspelt event
map.events.on('openned', () => {});
// @ts-expect-error the status must be checked first
map.route('home', 'farm').legs;
// @ts-expect-error a misspelt start
lintSceneGraph(map, { start: 'hoem' });

const director = createSceneDirector({
  map,
  load: async (scene) => ({ scene }),
  unload: (level) => level.scene.length,
});
director.content?.scene satisfies 'home' | 'farm' | undefined;
// @ts-expect-error a misspelt scene
director.go('fram');
