import type { ClientKind, View } from "../../model/snapshot.js";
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
        // Stray output without a line end runs into the start of the next message, so look for a message inside the
        // line.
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

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof RpcError)) throw error;
}

/** Asks for the modern era first, and stays in one process where that is possible. */
async function openNewest(attempt: Attempt, client: ClientKind): Promise<Session> {
  const restart = async (greet: (rpc: Rpc) => Promise<Greeting>): Promise<Session> => {
    await attempt.reset();
    const connection = connect(attempt);
    return { ...connection, greeting: await greet(connection.rpc) };
  };
  const first = connect(attempt);
  const probe = discover(first.rpc, client).catch(ignoreRefusal);
  try {
    const answer = await within(
      SILENCE_MS,
      probe.then((greeting) => ({ greeting })),
    );
    if (answer) return { ...first, greeting: answer.greeting ?? (await initialize(first.rpc, client)) };

    // The server ignores the probe or is slow to start, so we try the old handshake too. A server that speaks both eras
    // picks its era from the first request after the probe, so a modern ping goes first to keep it modern.
    modernPing(first.rpc, client).catch(() => {});
    const legacy = initialize(first.rpc, client);
    await Promise.race([probe.then((greeting) => greeting ?? legacy), legacy]).catch(ignoreRefusal);
    const greeting = await within(LATE_ANSWER_MS, probe);
    if (!greeting) return { ...first, greeting: await legacy };
    const refusal = legacy.then(
      () => false,
      () => true,
    );
    if (await within(LATE_ANSWER_MS, refusal)) return { ...first, greeting };
    // It accepted the old handshake too, and may now be locked into that era.
    return await restart(async (rpc) => (await discover(rpc, client)) ?? initialize(rpc, client));
  } catch (error) {
    // Some older servers exit on a method that they do not know.
    if (error instanceof ServerEndedError) return restart((rpc) => initialize(rpc, client));
    throw error;
  }
}

/** Asks for the old handshake first. A server that refuses or ignores it is asked for the modern era. */
async function openLegacy(attempt: Attempt, client: ClientKind): Promise<Session> {
  const connection = connect(attempt);
  const legacy = initialize(connection.rpc, client);
  const accepted = legacy.catch(ignoreRefusal);
  const quick = await within(SILENCE_MS, accepted);
  if (quick) return { ...connection, greeting: quick };
  const probe = discover(connection.rpc, "full").catch(ignoreRefusal);
  const modern = await Promise.race([probe, accepted.then((greeting) => (greeting ? undefined : probe))]);
  // A server that was only slow to start answers both requests.
  return { ...connection, greeting: modern ? ((await within(SILENCE_MS, accepted)) ?? modern) : await legacy };
}

/** Starts a stdio server and greets it, in the view's era if the server speaks it. */
export function openStdio(attempt: Attempt, { era, client }: View): Promise<Session> {
  return era === "modern" ? openNewest(attempt, client) : openLegacy(attempt, client);
}
