import { suggest } from '../content/suggest';

/** A sentence that offers the nearest of `known`, with a space before it; empty if none is near. */
export function hint(name: string, known: Iterable<string>): string {
  const nearest = suggest(name, known);
  return nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
}
