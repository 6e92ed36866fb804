/** The metres in each unit that a file may use. */
export const METRES = {
  metres: 1,
  centimetres: 0.01,
  millimetres: 0.001,
  feet: 0.3048,
  inches: 0.0254,
} as const;

/** What a file's numbers mean, which OBJ does not record. */
export interface Axes {
  units: keyof typeof METRES;
  up: 'Y' | 'Z';
}
