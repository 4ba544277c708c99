/** Resolves with the promise's value, or with undefined after `ms`. */
export async function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await Promise.race([promise, new Promise<undefined>((done) => (timer = setTimeout(done, ms, undefined)))]);
  } finally {
    clearTimeout(timer);
  }
}
