import { enter, type Way, wordsForClose } from '../../client/enter';
import type { Session } from '../../client/session';
import { VERSION } from '../../net/contract';
import type { PlayerId, Snapshot } from '../../sim/protocol';
import type { Source } from '../frame';

/** A tab's own, so that two tabs are two players. A page of another version does not find it. */
const TOKEN = `ghost-seat-${VERSION}`;

/** Reads a value of this tab's that outlasts a reload, or writes it. A browser may forbid both. */
export function remember(key: string, value?: string): string {
  try {
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

/** The page's tie to a room, which outlasts a reload. Outside one, it shows an empty house. */
export class OnlineLink implements Source {
  now: Snapshot;
  session: Session | undefined;
  /** Is given the words for a connection that has closed for good. */
  onClosed: (words: string) => void = () => {};
  readonly #backdrop: Snapshot;

  constructor(backdrop: Snapshot) {
    this.now = this.#backdrop = backdrop;
  }

  /** Colyseus has interpolated already. */
  get before(): Snapshot {
    return this.now;
  }

  get me(): PlayerId | undefined {
    return this.session?.me;
  }

  /** The code in the page's address. */
  get code(): string {
    return location.hash.slice(1);
  }

  /** The way back to the seat that this tab had in the room of its address, if it had one. */
  get wayBack(): Way | undefined {
    const token = remember(TOKEN);
    return token.startsWith(`${this.code}:`) ? { token } : undefined;
  }

  /** Takes a seat, or throws the words for why not. */
  async enter(way: Way): Promise<void> {
    const session = await enter(new URL('.', location.href).href, way);
    const { room } = session;
    let token = remember(TOKEN, room.reconnectionToken);
    // Each reconnection brings a new one.
    room.onStateChange(() => {
      if (token !== room.reconnectionToken) token = remember(TOKEN, room.reconnectionToken);
    });
    room.onLeave((code) => {
      if (this.session !== session) return;
      this.session = undefined;
      this.onClosed(wordsForClose(code));
    });
    history.replaceState(null, '', `#${room.roomId}`);
    this.session = session;
    this.refresh();
  }

  /** Gives the seat up. */
  leave(): void {
    const { session } = this;
    this.session = undefined;
    remember(TOKEN, '');
    history.replaceState(null, '', location.pathname + location.search);
    if (!session) return;
    const { room } = session;
    if (session.isDropped) room.onReconnect(() => void room.leave());
    else void room.leave();
  }

  /** Brings `now` up to date. */
  refresh(): void {
    this.now = this.session?.snapshot() ?? this.#backdrop;
  }
}
