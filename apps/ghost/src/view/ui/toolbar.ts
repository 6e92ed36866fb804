import { element, setText } from '@tickwork/demo-kit';
import type { Controls } from '../controls/controls';
import type { Layer } from '../scene';
import type { Soundscape } from '../sound/soundscape';

/** The buttons for the mute switch, the menu and, offline, the second player. */
export function showToolbar(
  overlay: HTMLElement,
  sound: Soundscape,
  menu: { toggle(): void },
  controls?: Controls,
): Layer {
  const mute = element('button', { onclick: () => sound.toggleMute() });
  const second = element('button', {
    className: 'second',
    hidden: !controls,
    onclick: () => controls?.toggleSecond(),
  });
  overlay.append(
    element(
      'div',
      { className: 'toolbar' },
      second,
      mute,
      element('button', { onclick: () => menu.toggle() }, 'Menu'),
    ),
  );
  return {
    draw({ now }) {
      setText(mute, sound.muted ? 'Unmute' : 'Mute');
      setText(second, now.players.length > 1 ? 'P2 leave' : 'P2 join');
    },
  };
}
