/** The keys that a game uses, by physical position (`KeyboardEvent.code`), so that WASD works on any layout. */
export class Keyboard {
  readonly #held = new Set<string>();

  constructor(codes: string[], onPress: (code: string) => void) {
    addEventListener('keydown', (event) => {
      if (
        !codes.includes(event.code) ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        belongsToControl(event)
      )
        return;
      event.preventDefault();
      if (!event.repeat) onPress(event.code);
      this.#held.add(event.code);
    });
    addEventListener('keyup', (event) => this.#held.delete(event.code));
    // A key let go in another window sends no keyup.
    addEventListener('blur', () => this.#held.clear());
  }

  /** Whether any of the keys is down. */
  holds(codes: readonly string[]): boolean {
    return codes.some((code) => this.#held.has(code));
  }
}

function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const activates = code === 'Space' || code.endsWith('Enter');
  return (
    target.closest(activates ? 'input, select, dialog, button, summary, a' : 'input, select, dialog') !== null
  );
}
