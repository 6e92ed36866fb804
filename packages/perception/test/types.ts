// Compiled against the installed package by the install check, and never run.
import { createAgentEye, createSenses, createTargetIndex, type Vec3 } from '@tickwork/perception';

type Player = { id: number; position: Vec3; health: number };
const eye = { position: { x: 0, y: 0, z: 0 }, forward: { x: 0, y: 0, z: 1 } };
const senses = createSenses<Player>({ blocked: (_from, _to, target) => target.health > 0 });
senses.update(0, eye, createTargetIndex<Player>());
senses.nearest() satisfies Player | undefined;
senses.events.on('noticed', ({ id, target }) => id + target.health);

// @ts-expect-error a misspelt event
senses.events.on('notised', () => {});
// @ts-expect-error not a Player
senses.update(0, eye, [{ id: 1, position: eye.position }]);
// @ts-expect-error a misspelt option
createSenses({ sight: { range: 1, fov: 1 } });

createSenses().update(0, createAgentEye(eye, { height: 1 }), [createAgentEye(eye, { height: 1, id: 7 })]);
// @ts-expect-error without an id it is no target
createSenses().update(0, eye, [createAgentEye(eye, { height: 1 })]);
