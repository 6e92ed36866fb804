import { configureGlobal } from 'fast-check';

// Property tests try the same cases on every run. Set TICKWORK_SEED to explore others.
configureGlobal({ seed: Number(process.env.TICKWORK_SEED ?? 1) });
