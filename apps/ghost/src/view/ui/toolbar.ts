import { element, setText } from '@tickwork/demo-kit';
import type { Controls } from '../controls/controls';
import type { Layer } from '../scene';
import type { Soundscape } from '../sound/soundscape';
import type { Menu } from './menu';

/** The buttons for the mute switch, the second player and the menu. */
export function showToolbar(overlay: HTMLElement, sound: Soundscape, controls: Controls, menu: Menu): Layer {
  const mute = element('button', { onclick: () => sound.toggleMute() });
  const second = element('button', { className: 'second', onclick: () => controls.toggleSecond() });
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
