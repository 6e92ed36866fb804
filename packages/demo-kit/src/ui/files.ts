// A page has one file picker and one place to drop, which the demo and the kit's recordings share.
import { readFile } from '@tickwork/save-game/browser';
import { element } from './dom';

type Receiver = (files: File[]) => void;

let picker: HTMLInputElement | undefined;
let demoReceiver: Receiver | undefined;
let router: ((files: File[], otherwise: Receiver | undefined) => void) | undefined;

function listen(): HTMLInputElement {
  // It has no `accept`, since phones grey out kinds of file that they do not know.
  const input = document.body.appendChild(element('input', { type: 'file', hidden: true }));
  const take = (list: FileList | null | undefined): void => {
    if (!list?.length) return;
    if (router) router([...list], demoReceiver);
    else demoReceiver?.([...list]);
  };
  input.onchange = () => {
    take(input.files);
    // Otherwise the same file could not be picked again once it is mended.
    input.value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer?.files);
    });
  }
  return input;
}

/** Lets the player pick a file, which goes where a dropped one would. */
export function pickFile(): void {
  picker?.click();
}

/** Hands over the files that are dropped on the page, but for recordings. Returns a function that lets the player pick one instead. */
export function receiveFiles(receive: Receiver): () => void {
  picker ??= listen();
  demoReceiver = receive;
  return pickFile;
}

/** Gives `route` the first look at all files. */
export function routeFiles(route: NonNullable<typeof router>): void {
  picker ??= listen();
  router = route;
}

/** The text of a save or a recording, also after an editor has saved it as UTF-16. */
export async function readText(file: Blob): Promise<string> {
  // Loaded here, so that chardet is fetched only when a file comes.
  const { decodeText } = await import('../decode-text');
  return readFile(file, { decode: decodeText });
}
