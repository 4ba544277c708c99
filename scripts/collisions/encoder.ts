import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { addScaled, normalize } from "../../src/analyse/collisions/vector.js";

const MODEL = "Xenova/all-MiniLM-L6-v2";
export const ENCODER_WIDTH = 384;
const BATCH = 32;
const MOST_TOKENS = 96;

export type Encode = (texts: readonly string[]) => Promise<Float32Array[]>;

async function download(workDir: string, file: string): Promise<string> {
  const path = join(workDir, "minilm", basename(file));
  if (existsSync(path)) return path;
  const response = await fetch(`https://huggingface.co/${MODEL}/resolve/main/${file}`);
  if (!response.ok) throw new Error(`${MODEL}/${file}: HTTP ${response.status}`);
  mkdirSync(join(workDir, "minilm"), { recursive: true });
  writeFileSync(path, Buffer.from(await response.arrayBuffer()));
  return path;
}

/** The full sentence encoder, run by the packages installed in `workDir`. Its vectors have length 1. */
export async function loadEncoder(workDir: string): Promise<Encode> {
  const load = createRequire(resolve(workDir, "package.json"));
  const { InferenceSession, Tensor } = load("onnxruntime-node");
  const { Tokenizer } = load("@huggingface/tokenizers");
  const json = async (file: string) => JSON.parse(readFileSync(await download(workDir, file), "utf8"));
  const tokenizer = new Tokenizer(await json("tokenizer.json"), await json("tokenizer_config.json"));
  const session = await InferenceSession.create(await download(workDir, "onnx/model.onnx"), { intraOpNumThreads: 1 });

  async function encodeBatch(rows: number[][]): Promise<Float32Array[]> {
    const length = rows[0]?.length ?? 0;
    const tensor = (values: number[]) => new Tensor("int64", BigInt64Array.from(values, BigInt), [rows.length, length]);
    const ids = rows.flat();
    const output = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    const states: Float32Array = output.last_hidden_state.data;
    return rows.map((_, row) => {
      const sum = new Float32Array(ENCODER_WIDTH);
      for (let token = 0; token < length; token++)
        addScaled(sum, states.subarray((row * length + token) * ENCODER_WIDTH), 1);
      return normalize(sum);
    });
  }

  async function encodeAll(texts: readonly string[]): Promise<Float32Array[]> {
    // Texts of one length are batched together, so nothing is padded.
    const byLength = new Map<number, { at: number; ids: number[] }[]>();
    texts.forEach((text, at) => {
      const ids: number[] = tokenizer.encode(text).ids.slice(0, MOST_TOKENS);
      byLength.get(ids.length)?.push({ at, ids }) ?? byLength.set(ids.length, [{ at, ids }]);
    });
    const vectors = new Array<Float32Array>(texts.length);
    for (const rows of byLength.values())
      for (let start = 0; start < rows.length; start += BATCH) {
        const batch = rows.slice(start, start + BATCH);
        const encoded = await encodeBatch(batch.map(({ ids }) => ids));
        for (const [index, { at }] of batch.entries()) vectors[at] = encoded[index] as Float32Array;
      }
    return vectors;
  }

  // Encoding takes minutes, so results are kept for the next run.
  return async (texts) => {
    const kept = join(workDir, "minilm", createHash("sha256").update(JSON.stringify(texts)).digest("hex"));
    if (!existsSync(kept)) writeFileSync(kept, serialize(await encodeAll(texts)));
    return deserialize(readFileSync(kept));
  };
}
