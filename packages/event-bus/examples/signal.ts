import { createSignal } from '@tickwork/event-bus';

class Door {
  readonly #opened = createSignal<{ by: string }>();
  readonly opened = this.#opened.view; // others may listen, but only the door emits

  open(by: string): void {
    this.#opened.emit({ by });
  }
}

const door = new Door();
door.opened.on(({ by }) => console.log(`${by} came in`));
door.open('Mara'); // => Mara came in
