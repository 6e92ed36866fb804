import { element } from './dom';

/** A paragraph of plain text. The class `soft` makes it small and grey. */
export function paragraph(text: string, className = ''): HTMLElement {
  return element('p', { className }, text);
}

/** A paragraph about a problem, given as text or as an error. */
export function warning(problem: unknown): HTMLElement {
  const text = problem instanceof Error ? problem.message : String(problem);
  // An error may quote any amount of a file.
  return element('p', { role: 'alert' }, text.length > 500 ? `${text.slice(0, 500)}…` : text);
}
