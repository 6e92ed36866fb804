export { createFixedLoop, type FixedLoop, type FixedLoopOptions } from './fixed-loop';
