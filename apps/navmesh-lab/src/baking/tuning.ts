import type { SliderRange } from '@tickwork/devtools';

/** The settings of a bake that a visitor can change, in metres and degrees. */
export type Tuning = Record<'agentRadius' | 'agentHeight' | 'maxSlope' | 'maxStep' | 'cellSize', number>;

/** What the lab starts with. */
export const TUNING: Readonly<Tuning> = {
  agentRadius: 0.4,
  agentHeight: 1.6,
  maxSlope: 45,
  maxStep: 0.5,
  cellSize: 0.2,
};

/** The slider of each setting. */
export const SLIDERS: Record<keyof Tuning, SliderRange & { label: string; step: number }> = {
  agentRadius: { label: 'Agent radius', min: 0.2, max: 2, step: 0.05, unit: ' m' },
  agentHeight: { label: 'Agent height', min: 1, max: 5, step: 0.1, unit: ' m' },
  maxSlope: { label: 'Slope', min: 5, max: 70, step: 1, unit: '°' },
  maxStep: { label: 'Step', min: 0.1, max: 0.9, step: 0.05, unit: ' m' },
  cellSize: { label: 'Cell size', min: 0.1, max: 1, step: 0.05, unit: ' m' },
};
