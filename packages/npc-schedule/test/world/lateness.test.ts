import { expect, test } from 'vitest';
import { at, places, village, workday } from './village';

function latenessOf({ world }) {
  const figures = [];
  world.events.on('arrived', ({ place, late }) => figures.push(`${place} ${late}`));
  return figures;
}

test.each([
  ['a window', { at: '12:00', until: '13:00', go: 'field' }],
  ['rain', { at: '00:00', until: '23:00', go: 'field', when: { rain: true }, priority: 1 }],
])('going back to a `by` row after %s is not late', (_, row) => {
  const game = village([{ by: '09:00', go: 'counter' }, row]);
  const figures = latenessOf(game);
  game.clock.daily('12:00', () => game.world.setFact('rain', true));
  game.clock.daily('13:00', () => game.world.setFact('rain', false));
  game.ben('15:00');
  expect(figures).toEqual(['counter 0', 'field 0', 'counter 0']);
});

test('a `by` row that another row holds up is late', () => {
  const game = village([
    { by: '09:00', go: 'counter' },
    { at: '07:00', until: '09:10', go: 'field', priority: 1 },
  ]);
  const figures = latenessOf(game);
  game.ben('15:00');
  expect(figures).toEqual(['field 0', 'counter 35']);
});

test('a `by` row after an offstage row allows for the walk from where the NPC left', () => {
  const game = village([
    { at: '07:00', go: 'counter' },
    { at: '10:00', go: 'offstage' },
    { by: '18:00', go: 'bed' },
  ]);
  const figures = latenessOf(game);
  game.ben('20:00');
  expect(figures).toEqual(['counter 0', 'bed 0']);
});

test('walking to a place that newer content has moved is not late', () => {
  const first = village(workday);
  first.ben('15:00');
  const second = village(workday, { places: { ...places, counter: { scene: 'town', position: at(12) } } });
  const figures = latenessOf(second);
  second.load(first.save());
  second.ben('16:00');
  expect(figures).toEqual(['counter 0']);
});
