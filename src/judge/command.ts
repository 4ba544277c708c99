import { ToolsurfaceError } from "../shared/errors.js";
import { startChild } from "../shared/process/child.js";
import type { Command } from "../shared/process/command.js";
import { excerpt } from "../shared/text/redact.js";
import { type Reply, readReply } from "./answer.js";

export async function askCommand(command: Command, prompt: string, signal: AbortSignal): Promise<Reply> {
  const child = startChild(command, ["stderr"]);
  const stop = (): void => void child.stop();
  signal.addEventListener("abort", stop);
  try {
    child.process.stdin.end(prompt);
    // A helper that the command leaves running would keep its output open.
    const ended = child.ended.finally(stop);
    const text = await readReply(child.process.stdout).catch((error: unknown) => {
      if (error instanceof ToolsurfaceError) throw error;
      return "";
    });
    const { code, phrase } = await ended;
    if (code === 0) return { text };
    throw new ToolsurfaceError(
      `The judge's command ${phrase}. Check that it is installed and signed in.`,
      [child.evidence(), text.trim() && `  | ${excerpt(text, 300)}`].filter(Boolean).join("\n"),
    );
  } finally {
    signal.removeEventListener("abort", stop);
    await child.stop();
  }
}
