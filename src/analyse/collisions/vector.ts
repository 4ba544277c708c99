// Only +, ×, ÷ and square roots, which IEEE 754 fixes to the bit: every machine gets the same result.

const BLOCK_BYTES = 256 * 1024;
let block = new ArrayBuffer(0);
let used = 0;

/** Zeros, cut from a shared block: a buffer for each small vector costs more than filling it. */
export function newVector(width: number): Float32Array {
  if (used + 4 * width > block.byteLength) [block, used] = [new ArrayBuffer(BLOCK_BYTES), 0];
  used += 4 * width;
  return new Float32Array(block, used - 4 * width, width);
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + scale * (vector[at] as number);
}

/** Scales to length 1, in place. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] = (vector[at] as number) / length;
  return vector;
}
