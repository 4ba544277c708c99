// A tokenizer's vocabulary as one flat hash table. Building a Map of 200,000 tokens takes longer than a whole check.
// Layout: token count, each token's end offset, the slots (rank + 1, or 0), then the tokens' bytes.

const SLOTS = 1 << 19;
/** Above every rank. */
export const NO_TOKEN = SLOTS;

function firstSlot(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}

export function packVocabulary(tokens: Uint8Array[]): Uint8Array {
  const offsets = new Uint32Array(tokens.length + 1);
  const slots = new Uint32Array(SLOTS);
  tokens.forEach((token, rank) => {
    offsets[rank + 1] = (offsets[rank] as number) + token.length;
    let slot = firstSlot(token, 0, token.length);
    while (slots[slot]) slot = (slot + 1) % SLOTS;
    slots[slot] = rank + 1;
  });
  const tables = [Uint32Array.of(tokens.length), offsets, slots].map((table) => new Uint8Array(table.buffer));
  return Buffer.concat([...tables, ...tokens]);
}

/** The rank of `bytes[start, end)`, or NO_TOKEN. */
export type RankOf = (bytes: Uint8Array, start: number, end: number) => number;

export function openVocabulary(packed: Uint8Array): RankOf {
  const words = new Uint32Array(packed.buffer, packed.byteOffset, packed.length >> 2);
  const offsets = words.subarray(1, (words[0] as number) + 2);
  const slots = words.subarray(1 + offsets.length);
  const text = packed.subarray(4 * (1 + offsets.length + SLOTS));
  return (bytes, start, end) => {
    for (let slot = firstSlot(bytes, start, end); slots[slot]; slot = (slot + 1) % SLOTS) {
      const rank = (slots[slot] as number) - 1;
      let from = offsets[rank] as number;
      if ((offsets[rank + 1] as number) - from !== end - start) continue;
      let at = start;
      while (at < end && text[from++] === bytes[at]) at++;
      if (at === end) return rank;
    }
    return NO_TOKEN;
  };
}
