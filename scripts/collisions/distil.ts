import { addScaled, dot, normalize } from "../../src/analyse/collisions/vector.js";
import { seededRandom, shuffled } from "./random.js";

const POWER_ITERATIONS = 40;
const EPOCHS = 6;
const LEARNING_RATE = 0.25;

/** Returns the projection onto the `width` principal components of `samples`, scaled to length 1. */
export function fitProjection(samples: Float32Array[], width: number): (vector: Float32Array) => Float32Array {
  const mean = new Float32Array(samples[0]?.length ?? 0);
  for (const sample of samples) addScaled(mean, sample, 1 / samples.length);
  const centred = (vector: Float32Array) => vector.map((value, at) => value - (mean[at] as number));
  const covariance = Array.from(mean, () => new Float32Array(mean.length));
  for (const sample of samples.map(centred))
    for (const [at, row] of covariance.entries()) addScaled(row, sample, sample[at] as number);

  const random = seededRandom();
  const axes: Float32Array[] = [];
  while (axes.length < width) {
    let axis: Float32Array = mean.map(() => random() - 0.5);
    for (let step = 0; step < POWER_ITERATIONS; step++) {
      axis = Float32Array.from(covariance, (row) => dot(row, axis));
      for (const earlier of axes) addScaled(axis, earlier, -dot(axis, earlier));
      normalize(axis);
    }
    axes.push(axis);
  }
  return (vector) => {
    const offset = centred(vector);
    return normalize(Float32Array.from(axes, (axis) => dot(axis, offset)));
  };
}

export interface Example {
  /** The vectors of a text's words, which are changed in place. */
  words: Float32Array[];
  /** The encoder's vector for the text. */
  target: Float32Array;
}

/** Moves word vectors until the sum over a text points where the encoder does: AdaGrad on cosine distance. */
export function distil(examples: Example[]): void {
  const random = seededRandom();
  const squaredGradients = new Map<Float32Array, number>();
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const { words, target } of shuffled(examples, random)) {
      const sum = new Float32Array(target.length);
      for (const word of words) addScaled(sum, word, 1);
      const length = Math.sqrt(dot(sum, sum));
      const gradient = target.slice();
      addScaled(gradient, normalize(sum), -dot(sum, target));
      const squared = dot(gradient, gradient) / length ** 2;
      for (const word of words) {
        const total = (squaredGradients.get(word) ?? 1) + squared;
        squaredGradients.set(word, total);
        addScaled(word, gradient, LEARNING_RATE / length / Math.sqrt(total));
      }
    }
}
