import { onExit } from "signal-exit";

const tasks = new Set<() => void>();
let stopListening: (() => void) | undefined;

/**
 * Runs a synchronous task if we exit or are interrupted, until the returned function is called.
 * The latest task runs first, so that processes end before their folder is removed.
 */
export function cleanUpOnExit(task: () => void): () => void {
  stopListening ??= onExit(() => {
    for (const pending of [...tasks].reverse()) pending();
  });
  tasks.add(task);
  return () => {
    tasks.delete(task);
    if (tasks.size > 0) return;
    stopListening?.();
    stopListening = undefined;
  };
}
