// Only +, ×, ÷ and square roots, which IEEE 754 fixes to the bit: every machine gets the same result.

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

export const lengthOf = (vector: Float32Array): number => Math.sqrt(dot(vector, vector));

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + scale * (vector[at] as number);
}

/** Scales to the given length, in place. */
export function normalize(vector: Float32Array, wanted = 1): Float32Array {
  const length = lengthOf(vector) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] = ((vector[at] as number) * wanted) / length;
  return vector;
}
