import type { Order, Sim } from './sim';

const ENDINGS = {
  playing: '',
  won: 'Home with the pie!',
  caught: 'The guard saw you!',
  late: 'Night fell, and no pie.',
};

const tools = document.querySelector('#tools') as HTMLFormElement;
const ending = document.querySelector('dialog') as HTMLDialogElement;

function write(id: string, text: string): void {
  const element = document.getElementById(id) as HTMLElement;
  if (element.textContent !== text) element.textContent = text;
}

/** The tool whose button is down. */
export const chosenTool = (): Order['tool'] => tools.tool.value;

/** Shows the goal, the time, the stones in hand and how the game ended. */
export function showStatus({ state, clock }: Sim): void {
  write('goal', state.hasPie ? 'Now carry it home, unseen!' : 'Dig through to the pie, unseen!');
  write('time', clock.calendar.formatTime(clock.minutes - (clock.minutes % 10)));
  write('stones', `×${state.stones}`);
  write('ending', ENDINGS[state.phase]);
  if (state.phase !== 'playing' && !ending.open) ending.showModal();
}

/** Calls `restart` when the player closes the ending. */
export function onPlayAgain(restart: () => void): void {
  const again = (event: Event): void => {
    event.preventDefault();
    ending.close();
    tools.reset();
    restart();
  };
  ending.addEventListener('submit', again);
  ending.addEventListener('cancel', again);
}
