import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Attempt, ServerEndedError } from "./attempt.js";

function isListening({ hostname, port, protocol }: URL): Promise<boolean> {
  return new Promise((resolve) => {
    const host = hostname.replace(/^\[|\]$/g, "");
    const socket = connect({ host, port: Number(port) || (protocol === "https:" ? 443 : 80), timeout: 1_000 });
    const finish = (answer: boolean) => (): void => {
      socket.destroy();
      resolve(answer);
    };
    socket.on("connect", finish(true)).on("error", finish(false)).on("timeout", finish(false));
  });
}

/** Starts an HTTP server and waits until its port is open. `ended` rejects if the process ends. */
export async function startHttpServer(attempt: Attempt, url: URL): Promise<{ ended: Promise<never> }> {
  if (await isListening(url))
    throw new ToolsurfaceError(
      "The URL already answers before the server is started, so the tools of another process would be listed. Stop that process, or give the URL with no command.",
    );
  // The next start needs the port, which a dying grandchild may hold a moment longer.
  attempt.onClose(async () => {
    for (let tries = 0; tries < 100 && (await isListening(url)); tries++) await sleep(20);
  });
  let failure: ServerEndedError | undefined;
  const ended = new Promise<never>((_, reject) => {
    const child = attempt.start(["stdout", "stderr"], (error) => {
      // A launcher that puts the server in the background exits with 0.
      if (child.process.exitCode === 0) return;
      failure = error;
      reject(error);
    });
  });
  ended.catch(() => {});
  while (!attempt.isOver && !(await isListening(url))) {
    if (failure) throw failure;
    await sleep(10);
  }
  return { ended };
}
