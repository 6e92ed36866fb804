import './inspector.css';
import { createDevtools, type Devtools } from '@tickwork/devtools';
import { element } from './dom';

/** Puts the devtools beside the game, and a button for them over it. */
export function dockInspector(overlay: HTMLElement, startsShut = false): Devtools {
  const container = element('aside', { className: 'inspector', ariaLabel: 'Inspector' });
  const toggle = element('button', { className: 'inspector-toggle' }, 'Inspector');
  const devtools = createDevtools({ container });
  const show = (open: boolean): void => {
    devtools.open = open;
    container.hidden = !open;
    toggle.ariaExpanded = String(open);
  };
  toggle.onclick = () => show(!devtools.open);
  overlay.append(toggle);
  overlay.after(container);
  show(!startsShut && matchMedia('(min-width: 900px) and (min-height: 500px)').matches);
  return devtools;
}
