/** Like `Promise.all`, but a failure waits for the rest, so that nothing is left running. */
export async function allFinished<T>(tasks: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
