import { GCProfiler, getHeapStatistics } from 'node:v8';

const heapUsed = (): number => getHeapStatistics().used_heap_size;

/** The bytes that `work` allocates on the heap, whether or not they are collected meanwhile. It may be run again. */
export function allocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  const atStart = heapUsed();
  profiler.start();
  const before = heapUsed();
  work();
  const after = heapUsed();
  const collections = profiler.stop().statistics;
  // Measuring allocates too. A collection that it starts outside the two readings would be laid to the work.
  if (before < atStart || heapUsed() < after) return allocatedBy(work);
  return collections.reduce(
    (sum, { beforeGC, afterGC }) =>
      sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    after - before,
  );
}

/** The bytes that are reachable now. */
export function reachableBytes(): number {
  for (let i = 0; i < 3; i++) globalThis.gc?.();
  return heapUsed();
}
