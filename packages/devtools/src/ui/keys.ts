// The panel has no shortcuts, and keeps only the keys that work the control which the user has gone to by Tab.
const TEXT_BOX = 'textarea, input:not([type="range"], [type="checkbox"])';
const FOCUSABLE = 'input, select, summary, canvas, .log, button';
const MOVING = /^(Arrow|Page|Home|End)/;
const PRESSING = /^( |Enter)$/;
/** A release must reach the game wherever it falls, or a button would stay held. */
const POINTER_PRESSES = [
  'pointerdown',
  'mousedown',
  'touchstart',
  'click',
  'dblclick',
  'wheel',
  'contextmenu',
];

function usesKey(control: Element, key: string): boolean {
  if (key === 'Tab' || control.matches(TEXT_BOX)) return true;
  if (control.matches('select')) return MOVING.test(key) || PRESSING.test(key);
  return (control.matches('[type="range"], canvas, .log') ? MOVING : PRESSING).test(key);
}

/** Keeps presses on the panel from the game, and gives the game every key that the panel does not need. */
export function shareInput(root: ShadowRoot): void {
  /** A control that has the focus by a pointer was not meant to take the keys. */
  let pointedAt: Element | null | undefined;
  for (const type of POINTER_PRESSES)
    root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  root.addEventListener('pointerdown', (event) => {
    const target = event.target as Element;
    pointedAt = target.closest('label')?.control ?? target.closest(FOCUSABLE);
  });
  root.addEventListener('focusin', ({ target }) => {
    if (target !== pointedAt) pointedAt = undefined;
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const control = event.target as HTMLElement;
    const isPointedAt = control === pointedAt && event.key !== 'Tab';
    const isTyping = control.matches(TEXT_BOX);
    if (!isTyping) pointedAt = undefined;
    if (isPointedAt && isTyping && event.key === 'Enter') {
      event.stopPropagation();
      control.blur();
    } else if (isPointedAt && !isTyping) {
      control.blur();
      // The key is on its way to the control already. It is stopped last, since some games pass over a key that has been.
      const stop = (arrived: Event): unknown => arrived === event && event.preventDefault();
      if (usesKey(control, event.key)) addEventListener('keydown', stop, { once: true });
    } else if (event.key === 'Escape') {
      // It would empty a search box too.
      event.preventDefault();
      event.stopPropagation();
      control.blur();
    } else if (usesKey(control, event.key)) event.stopPropagation();
    // A list would jump to the choice that begins with the letter.
    else if (event.key.length === 1 && control.matches('select')) control.blur();
  };
  root.addEventListener('keydown', onKeyDown as EventListener);
}
