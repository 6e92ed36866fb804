import { type Demo, element, setText } from '@tickwork/demo-kit';
import { LIMITS } from '../../net/contract';
import type { KindInfo } from '../../sim/protocol';
import { inspect } from '../inspect';
import type { Layer } from '../scene';
import type { OnlineLink } from './online-link';

function troubleOf({ session }: OnlineLink): string {
  if (session?.isDropped) return `Connection lost. Trying again for ${LIMITS.keepSeatSeconds} s…`;
  return session?.room.state.closing ? 'The server is shutting down. This room will close soon.' : '';
}

/** Tells of a line that is down and a server that is closing. The inspector shows the line, and the ghost's mind if that is sent. */
export function showConnection(
  link: OnlineLink,
  kinds: readonly KindInfo[],
  { overlay, inspector, stage }: Pick<Demo, 'overlay' | 'inspector' | 'stage'>,
): Layer {
  const notice = overlay.appendChild(element('p', { className: 'warning line', role: 'status' }));
  inspector.addSection(
    'Connection',
    (ui) => {
      const { room, input } = link.session ?? {};
      const rows = room ? [[`${Math.round(room.clock.smoothedRtt())} ms`, input?.pendingCount]] : [];
      ui.table(['Round trip', 'Inputs on their way'], rows);
    },
    { note: "The ghost's mind stays on the server, unless that was started with --inspector." },
  );
  let mind: Layer | undefined;
  return {
    hear: (event) => mind?.hear?.(event),
    draw(frame) {
      setText(notice, troubleOf(link));
      if (link.session?.room.state.inspector) mind ??= inspect(link, kinds, inspector, stage);
      if (frame.now.ghost.state) mind?.draw(frame);
    },
  };
}
