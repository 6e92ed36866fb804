import type { Session } from '../../src/client/session';
import { IDLE, type Intent } from '../../src/sim/seat';
import { careless } from '../bots';

const THINK_EVERY = 10;

/** Returns the function that plays one step of a careless player over the network. The host starts each new round. */
export function playOnline(session: Session): () => void {
  const decide = careless(session.me);
  const intent: Intent = { ...IDLE };
  let step = 0;
  return () => {
    session.tick();
    session.act(intent);
    intent.pressedUse = false;
    if (step++ % THINK_EVERY === 0) {
      const now = session.snapshot();
      if (now.phase !== 'playing' && now.players[0].id === session.me) session.restart();
      for (const command of decide(now)) {
        if (command.type === 'move')
          Object.assign(intent, { direction: command.direction, run: !!command.run });
        if (command.type === 'use') intent.holdsUse = intent.pressedUse = command.down;
      }
    }
  };
}
