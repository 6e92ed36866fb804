import { GCProfiler, getHeapStatistics } from 'node:v8';

const heapUsed = (): number => getHeapStatistics().used_heap_size;

/** The bytes that `work` allocates on the heap, whether or not they are collected meanwhile. */
export function allocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = heapUsed();
  work();
  const grown = heapUsed() - before;
  const collections = profiler.stop().statistics;
  return collections.reduce(
    (sum, { beforeGC, afterGC }) =>
      sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    grown,
  );
}

/** The bytes that are reachable now. */
export function reachableBytes(): number {
  for (let i = 0; i < 3; i++) globalThis.gc?.();
  return heapUsed();
}
