import { availableParallelism, totalmem } from "node:os";

const MEMORY_OF_A_SERVER = 512 * 2 ** 20;

const waiting: (() => void)[] = [];
let free: number | undefined;

/** A starting server spends part of its time waiting for the disk, so two can share a core. */
function slotCount(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(2 * availableParallelism(), Math.floor(memory / MEMORY_OF_A_SERVER)));
}

/**
 * Runs a task that starts a server once a slot is free, so that servers do not time out because too many start at once.
 */
export async function withSlot<T>(task: () => Promise<T>): Promise<T> {
  free ??= slotCount();
  if (free > 0) free--;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await task();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else free++;
  }
}
