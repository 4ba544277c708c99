import type { Target } from "../../model/server.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { type Child, startChild } from "../../shared/process/child.js";

/** The server's process ended before its list was read. */
export class ServerEndedError extends ToolsurfaceError {}

/** One try at listing a server: what it has opened, and what it has seen. */
export class Attempt {
  strayLines = 0;
  firstStrayLine = "";
  #child: Child | undefined;
  #isOver = false;
  readonly #closers: (() => Promise<void>)[] = [];

  constructor(readonly target: Target) {}

  /** Starts the target's command. `onEnd` is called when the process ends. */
  start(logged: ("stdout" | "stderr")[], onEnd: (error: ServerEndedError) => void): Child {
    if (this.#isOver)
      throw new ToolsurfaceError("The server was not started again, because the timeout had passed. Raise `timeout`.");
    const child = startChild({ ...this.target, command: this.target.command ?? "" }, logged);
    this.#child = child;
    this.onClose(child.stop);
    void child.ended.then(({ phrase }) => {
      const next = "Check the command, that it is built, and that it has the variables it needs (`env`).";
      const text =
        child.process.pid === undefined
          ? `The server ${phrase}. Start the command with a program, such as \`node\`, that is on the PATH; variables go in \`env\`.`
          : `The server ${phrase} before it listed its tools. ${next}`;
      onEnd(new ServerEndedError(text));
    });
    return child;
  }

  get pid(): number | undefined {
    return this.#child?.process.pid;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  onClose(close: () => Promise<void>): void {
    this.#closers.push(close);
  }

  /** Closes what is open, latest first. Another process may be started afterwards. */
  async reset(): Promise<void> {
    for (const close of this.#closers.splice(0).reverse()) await close();
  }

  close(): Promise<void> {
    this.#isOver = true;
    return this.reset();
  }

  evidence(): string {
    return this.#child?.evidence() ?? "";
  }
}
