import { messageOf } from '@tickwork/internal';
import { h, render } from 'preact';
import type { SectionOptions } from '../api';
import type { TimeControl } from '../time/time-control';
import { Sheet, type SheetMemory } from './sheet';

/** What fills a section. */
export interface Panel {
  draw(sheet: Sheet): void;
  /** Does a frame's part of work that is too much for one. */
  work?(): void;
  /** Lets go of the game. It may be shown things again later. */
  release?(): void;
  dispose?(): void;
}

let slotCount = 0;

/** A panel under its title. What that throws is shown there, and never reaches the game. */
export class Section<Own extends Panel = Panel> implements SheetMemory {
  readonly element = document.createElement('section');
  readonly panel: Own;
  readonly searches = new Map<string, string>();
  readonly unfolded = new Set<string>();
  title = '';
  /** When to draw it next, in milliseconds. */
  dueAt = 0;
  isFolded: boolean;
  readonly #note: string | undefined;
  readonly #host: Element;
  readonly #slotted = new Set<Element>();
  #unused = new Set<Element>();
  #problem = '';

  constructor(host: Element, panel: Own, { note, folded = false }: SectionOptions) {
    this.#host = host;
    this.panel = panel;
    this.#note = note;
    this.isFolded = folded;
  }

  /** Runs work of its panel, and keeps what that throws for the next drawing. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#problem = messageOf(error);
    }
  }

  slotFor(element: Element): string {
    this.#unused.delete(element);
    this.#slotted.add(element);
    if (element.parentNode !== this.#host) {
      element.slot = `own-${slotCount++}`;
      this.#host.append(element);
    }
    return element.slot;
  }

  draw(time: TimeControl): void {
    const sheet = new Sheet(time, this);
    this.#unused = new Set(this.#slotted);
    if (!this.isFolded) {
      if (this.#note) sheet.text(this.#note, 'muted');
      this.guard(() => this.panel.draw(sheet));
      if (this.#problem) sheet.text(`This could not be shown. ${this.#problem}`, 'problem');
    }
    this.#problem = '';
    this.#unslot(this.#unused);
    const onClick = (): void => {
      this.isFolded = !this.isFolded;
    };
    const heading = h(
      'h2',
      null,
      h('button', { type: 'button', 'aria-expanded': !this.isFolded, onClick }, this.title),
    );
    if (this.element.ariaLabel !== this.title) this.element.ariaLabel = this.title;
    render([heading, sheet.nodes], this.element);
  }

  /** Lets go of the game, which the handlers of its controls hold too. */
  release(): void {
    this.panel.release?.();
    render(null, this.element);
    this.dueAt = 0;
  }

  dispose(): void {
    this.release();
    this.panel.dispose?.();
    this.#unslot(this.#slotted);
    this.element.remove();
  }

  #unslot(elements: Set<Element>): void {
    for (const element of elements) {
      this.#slotted.delete(element);
      element.remove();
    }
  }
}
