import { LIMITS, overLimit } from "../../shared/limits.js";

/** Cuts a stream into runs of whole lines, and bounds its size. */
export class LineBuffer {
  #held: Uint8Array[] = [];
  #size = 0;

  /** The lines that this chunk completes, with their line ends. */
  push(chunk: Uint8Array): string {
    this.#size += chunk.length;
    if (this.#size > LIMITS.bytes) throw overLimit("bytes", "The server's output");
    const end = chunk.lastIndexOf(10) + 1;
    if (end > 0) this.#held.push(chunk.subarray(0, end));
    const lines = end > 0 ? this.flush() : "";
    this.#held.push(chunk.subarray(end));
    return lines;
  }

  flush(): string {
    return new TextDecoder().decode(Buffer.concat(this.#held.splice(0)));
  }

  /** The size limit is for one list, and a connection may carry several. */
  restartCount(): void {
    this.#size = 0;
  }
}
