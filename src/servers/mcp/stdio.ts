import { parseJson } from "../../shared/parse-json.js";
import { within } from "../../shared/process/within.js";
import { type Attempt, ServerEndedError } from "./attempt.js";
import { discover, type Greeting, initialize, modernPing, type Session } from "./handshake.js";
import { LineBuffer } from "./lines.js";
import { Rpc, RpcError } from "./rpc.js";

/** How long a probe may go unanswered before we also try the old handshake. */
const SILENCE_MS = 2_500;
const LATE_ANSWER_MS = 250;

type Connection = Omit<Session, "greeting">;

function connect(attempt: Attempt): Connection {
  const rpc = new Rpc((message) => void child.process.stdin.write(`${JSON.stringify(message)}\n`));
  const child = attempt.start(["stderr"], (error) => rpc.fail(error));
  const receive = (text: string): boolean => {
    try {
      return /^\s*[{[]\s*["{]/.test(text) && rpc.receive(parseJson(text, "The server's answer"));
    } catch (error) {
      if (error instanceof SyntaxError) return false;
      throw error;
    }
  };
  const lines = new LineBuffer();
  child.process.stdout.on("data", (chunk: Buffer) => {
    try {
      for (const line of lines.push(chunk).split("\n")) {
        if (!line.trim() || receive(line)) continue;
        if (attempt.strayLines++ === 0) attempt.firstStrayLine = line;
        // Output with no line end is glued to the front of the next message.
        const glued = line.search(/\{\s*"(?:jsonrpc|result|id)"/);
        if (glued > 0) receive(line.slice(glued));
      }
    } catch (error) {
      child.process.stdout.destroy();
      rpc.fail(error as Error);
    }
  });
  return { rpc, restartCount: () => lines.restartCount() };
}

function refusedMeansLegacy(error: unknown): undefined {
  if (!(error instanceof RpcError)) throw error;
}

/** Starts a stdio server and finds its era, in one process where that is possible. */
export async function openStdio(attempt: Attempt): Promise<Session> {
  const restart = async (greet: (rpc: Rpc) => Promise<Greeting>): Promise<Session> => {
    await attempt.reset();
    const connection = connect(attempt);
    return { ...connection, greeting: await greet(connection.rpc) };
  };
  const first = connect(attempt);
  const probe = discover(first.rpc).catch(refusedMeansLegacy);
  try {
    const answer = await within(
      SILENCE_MS,
      probe.then((greeting) => ({ greeting })),
    );
    if (answer) return { ...first, greeting: answer.greeting ?? (await initialize(first.rpc)) };

    // It ignores the probe, or is slow to start. A server of both eras keeps to that of its first request, the ping.
    modernPing(first.rpc).catch(() => {});
    const legacy = initialize(first.rpc);
    await Promise.race([probe.then((greeting) => greeting ?? legacy), legacy]).catch(refusedMeansLegacy);
    const greeting = await within(LATE_ANSWER_MS, probe);
    if (!greeting) return { ...first, greeting: await legacy };
    if (
      await within(
        LATE_ANSWER_MS,
        legacy.then(
          () => false,
          () => true,
        ),
      )
    )
      return { ...first, greeting };
    // It took the old handshake too, and may now be locked into that era.
    return await restart(async (rpc) => (await discover(rpc)) ?? initialize(rpc));
  } catch (error) {
    // Some older servers exit on a method that they do not know.
    if (error instanceof ServerEndedError) return restart(initialize);
    throw error;
  }
}
