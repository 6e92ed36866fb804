import { createPerson, type Person, type PersonClip, sketchMesh } from '@tickwork/demo-kit';
import { Group, type Object3D, type Sprite } from 'three';
import { ERRAND, type VillagerId, villagers } from '../../sim/content/villagers';
import type { Sim } from '../../sim/sim-types';
import { createLabel } from '../label';
import { discard, type Layer } from '../layer';
import type { Materials } from '../materials';
import { drawBasket } from '../things/basket';
import { villagerLooks } from './looks';
import { pose } from './pose';
import { benchAt, createPosture } from './posture';

/** The clips for the sheet's `do` column. Any other activity is done standing. */
const ACTIVITIES: ReadonlyMap<string | undefined, PersonClip> = new Map([
  ...[
    'visit you',
    'cry her wares',
    'feast',
    'sketch',
    'chat',
    'sell bread',
    'sell cheese',
    'feed ducks',
    'paint',
  ].map((name) => [name, 'talk'] as const),
  ...['chop wood', 'milk cows', 'gather herbs', 'draw water', 'splash', 'play', ERRAND.fetch.do].map(
    (name) => [name, 'work'] as const,
  ),
]);
/** Past this, legs are a blur however fast the clock runs. */
const FASTEST_CLIP = 4;

interface Figure {
  person: Person;
  settle: ReturnType<typeof createPosture>;
  basket: Object3D;
  tag?: Sprite;
  note?: string;
}

function createFigure(id: VillagerId, { plain }: Materials): Figure {
  const person = createPerson(villagerLooks[id], plain);
  const basket = sketchMesh(plain, drawBasket);
  basket.position.set(0, 0.55, 0.6);
  person.root.add(basket);
  return { person, basket, settle: createPosture(person) };
}

/** The villagers in the player's scene, each under a tag with their name and their errand. */
export function createVillagers(sim: Sim, materials: Materials): Layer {
  const root = new Group();
  const figures = new Map<VillagerId, Figure>();
  return {
    root,
    update(frame) {
      const { dt, alpha } = frame;
      const bodies = [...sim.cast.villagers];
      for (const [id, { person, tag }] of figures) {
        if (bodies.some((body) => body.id === id)) continue;
        discard(person.root);
        if (tag) discard(tag);
        figures.delete(id);
      }
      for (const { id, agent, moving, status, activity } of bodies) {
        const look = villagerLooks[id];
        const figure = figures.get(id) ?? createFigure(id, materials);
        const { person } = figure;
        figures.set(id, figure);
        const note = status === 'walking' && activity ? `off to ${activity}` : '';
        if (!figure.tag || figure.note !== note) {
          if (figure.tag) discard(figure.tag);
          figure.tag = createLabel(id, look.tag, note);
          figure.note = note;
          root.add(person.root, figure.tag);
        }
        pose(person.root, agent, alpha);
        const isThere = status === 'at' && !moving;
        const isSeated = isThere && !!sim.world.where(id).place?.endsWith('bench');
        figure.settle(isSeated ? 'sit' : isThere && activity === 'dance' ? 'dance' : 'stand', frame);
        figure.basket.visible = activity === ERRAND.bring.do;
        figure.tag.position.copy(person.root.position).setY(2.25 * (look.size ?? 1));
        // Two tags are wider than a bench.
        const { x } = person.root.position;
        if (isSeated) figure.tag.position.x += (x - (benchAt(x)?.x ?? x)) / 2;

        const isTalking = sim.conversation?.villager === id;
        const task =
          (agent.status !== 'moving' &&
            status !== 'walking' &&
            status !== 'held' &&
            ACTIVITIES.get(activity)) ||
          'idle';
        const clip = moving ? 'walk' : isTalking ? 'talk' : task;
        const pace = Math.min((sim.cast.villagers.timeScale * villagers[id].speed) / 1.4, FASTEST_CLIP);
        person.play(clip);
        person.update(dt * (clip === 'walk' ? pace : clip === 'work' ? 0.4 : 1));
      }
    },
  };
}
