import { element } from './dom';

/** Hands over the files that are dropped on the page. Returns a function that lets the player pick one instead. */
export function receiveFiles(receive: (files: File[]) => void): () => void {
  // It has no `accept`, since phones grey out kinds of file that they do not know.
  const picker = document.body.appendChild(element('input', { type: 'file', hidden: true }));
  const take = (files: FileList | null | undefined): void => {
    if (files?.length) receive([...files]);
  };
  picker.onchange = () => {
    take(picker.files);
    // Otherwise the same file could not be picked again once it is mended.
    picker.value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer?.files);
    });
  }
  return () => picker.click();
}

/** Saves `data` as a JSON file. */
export function download(name: string, data: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: 'application/json' }));
  element('a', { href, download: name }).click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
