import { downloadFile, readFile } from '@tickwork/save-game/browser';
import type { Session } from './session';
import type { Order } from './sim';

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
export function showStatus({ game: { state, clock }, isWatching }: Session): void {
  const goal = state.hasPie ? 'Now carry it home, unseen!' : 'Dig through to the pie, unseen!';
  write('goal', isWatching() ? 'A recording. Click or tap to take over.' : goal);
  write('time', clock.calendar.formatTime(clock.minutes - (clock.minutes % 10)));
  write('stones', `×${state.stones}`);
  write('ending', ENDINGS[state.phase]);
  if (state.phase === 'playing') ending.close();
  else if (!ending.open) ending.show();
}

/** Calls `restart` when the player closes the ending. */
export function onPlayAgain(restart: () => void): void {
  const again = (event: Event): void => {
    event.preventDefault();
    tools.reset();
    restart();
  };
  ending.addEventListener('submit', again);
  // The ending is not modal, so that the devtools can look back from it.
  addEventListener('keydown', (event) => event.key === 'Escape' && ending.open && again(event));
}

/** Has the buttons download `recording()`, and gives `play` the text of a file that is picked or dropped. */
export function offerRecordings(recording: () => unknown, play: (file: string) => void): void {
  const picker = document.querySelector('[type=file]') as HTMLInputElement;
  const open = (file?: File): unknown =>
    file &&
    readFile(file)
      .then(play)
      .catch((error) => alert(`${file.name} was not played. ${error.message}`));
  for (const button of document.querySelectorAll('.save'))
    button.addEventListener('click', () => downloadFile('pie-thief.recording.json.gz', recording()));
  document.querySelector('#play')?.addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    open(picker.files?.[0]);
    // Or the same file could not be picked twice.
    picker.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}
