/** The largest file that the lab reads. */
export const MOST_BYTES: number = 64 * 2 ** 20;
/** The most triangles that the lab bakes and draws. */
const MOST_TRIANGLES = 1_000_000;

/** Throws if a model has too many triangles. */
export function checkTriangleCount(count: number): void {
  if (count > MOST_TRIANGLES)
    throw new Error(
      `It has over ${MOST_TRIANGLES.toLocaleString('en')} triangles. Export a simpler collision model.`,
    );
}

/** Text from a file, cut short for a message. */
export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
