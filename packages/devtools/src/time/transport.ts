// The bar that stays at the top of the panel: pause, step, speed and the timeline.
import { type ComponentChildren, h } from 'preact';
import { button, following, options } from '../ui/controls';
import { formatCount, formatSeconds } from '../ui/format';
import type { TimeControl } from './time-control';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const MOST_MARKS = 80;

function download(recording: object): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(recording)], { type: 'application/json' }));
  link.download = `${(recording as { game?: string }).game ?? 'game'}.recording.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function drawButtons(time: TimeControl): ComponentChildren {
  const { loop, timeline, paused, isInPast } = time;
  const speeds = [...new Set([...SPEEDS, loop?.speed ?? 1])].sort((a, b) => a - b);
  const setSpeed = (index: number): void => {
    if (time.loop) time.loop.speed = speeds[index];
  };
  const label = paused ? (isInPast ? 'Go on from here' : 'Resume') : 'Pause';
  return h(
    'div',
    { class: 'row' },
    button(label, () => (paused ? time.resume() : time.pause()), {
      class: paused ? 'primary' : '',
      title: isInPast ? 'Forgets what came after this moment' : undefined,
    }),
    timeline &&
      button('◂', () => time.seek(time.tick - 1), { 'aria-label': 'One step back', title: 'One step back' }),
    (loop || isInPast) && button('Step', () => time.step()),
    loop &&
      h(
        'select',
        {
          'aria-label': 'Speed',
          ...following(`${loop.speed}×`, ({ selectedIndex }) => setSpeed(selectedIndex)),
        },
        options(speeds.map((speed) => `${speed}×`)),
      ),
    !timeline && loop && h('span', { class: 'muted end' }, `step ${loop.steps}`),
  );
}

function drawTimeline(time: TimeControl): ComponentChildren {
  const tape = time.timeline?.tape;
  if (!tape) return null;
  const { firstTick, length } = tape;
  const clockOf = (tick: number): string => formatSeconds(tick * time.secondsPerStep);
  const marks = time.journal.logs.items
    .flatMap((log) => (log.isMarked ? log.entries.slice(-MOST_MARKS) : []))
    .filter(({ tick }) => tick > firstTick)
    .map(({ tick }) => `M${((100 * (tick - firstTick)) / (length - firstTick || 1)).toFixed(1)} 0v1`);
  const slider = h('input', {
    type: 'range',
    'aria-label': 'Timeline',
    'aria-valuetext': `${clockOf(time.tick)}, step ${formatCount(time.tick)}`,
    min: firstTick,
    max: length,
    value: time.tick,
    onPointerDown: () => time.pause(),
    onInput: (event: Event) => time.seek((event.target as HTMLInputElement).valueAsNumber),
  });
  const ticks = { viewBox: '0 0 100 1', preserveAspectRatio: 'none', 'aria-hidden': true };
  return [
    h('div', { class: 'timeline' }, h('svg', ticks, h('path', { d: marks.join('') })), slider),
    h(
      'div',
      { class: 'row small' },
      h(
        'span',
        { class: 'moment' },
        `${clockOf(time.tick)} / ${clockOf(length)}${time.isSeeking ? ' …' : ''}`,
      ),
      h('input', {
        type: 'number',
        class: 'tick',
        'aria-label': 'Tick',
        title: 'Tick',
        onPointerDown: () => time.pause(),
        ...following(`${time.tick}`, ({ valueAsNumber }) => time.seek(Math.round(valueAsNumber || 0))),
      }),
      time.isInPast && button('Now', () => time.seek(length), { 'aria-label': 'Back to now' }),
      time.lacksHistory &&
        button('Fill logs', () => time.seek(length), {
          title: 'Plays the last seconds again, to fill the logs',
        }),
      'save' in tape &&
        button('Export', () => time.attempt('The export failed.', () => download(tape.save())), {
          'aria-label': 'Export the recording',
        }),
    ),
  ];
}

export function drawTransport(time: TimeControl): ComponentChildren {
  return [
    (time.loop || time.timeline) && drawButtons(time),
    drawTimeline(time),
    time.timeline &&
      !time.loop &&
      h('p', { class: 'muted' }, 'No loop is watched, so the game must take no steps while devtools.paused.'),
    time.problem && h('p', { class: 'problem', role: 'alert' }, time.problem),
  ];
}
