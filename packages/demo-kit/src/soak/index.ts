export { checkPlay, type Endless, endlessBot, startEndless } from './endless';
export { soak } from './soak';
export { type SavingSim, type Subject, sometimes } from './subject';
export { survivesSave } from './survives-save';
