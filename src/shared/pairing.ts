/**
 * Pairs items, and maps their positions in `old` to those in `current`. The keys are tried in turn, each on the items
 * that are still unpaired.
 */
export function pairByKeys<T>(
  old: readonly T[],
  current: readonly T[],
  keys: ((item: T) => string)[],
): Map<number, number> {
  const partners = new Map<number, number>();
  for (const keyOf of keys) {
    const taken = new Set(partners.values());
    const waiting = new Map<string, number[]>();
    for (let at = current.length - 1; at >= 0; at--) if (!taken.has(at)) append(waiting, keyOf(current[at] as T), at);
    for (const [at, item] of old.entries()) {
      const partner = partners.get(at) ?? waiting.get(keyOf(item))?.pop();
      if (partner !== undefined) partners.set(at, partner);
    }
  }
  return partners;
}

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
