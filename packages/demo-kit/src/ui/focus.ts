/** A control used with the mouse must not keep the keys from the game. One reached by Tab keeps its focus. */
export function returnFocusAfterClicks(): void {
  let byPointer = false;
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => {
      byPointer = type === 'pointerdown';
    });
  }
  for (const [type, selector] of Object.entries({ click: 'button, summary', change: 'select, input' })) {
    addEventListener(type, ({ target }) => {
      if (byPointer && target instanceof HTMLElement && target.matches(selector)) target.blur();
    });
  }
}
