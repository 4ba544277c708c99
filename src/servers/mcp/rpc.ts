import { ToolsurfaceError } from "../../shared/errors.js";
import { isObject, type Json, type JsonObject, own } from "../../shared/json.js";
import { excerpt } from "../../shared/text/redact.js";

/** The server is running, and turned a request down. */
export class Refusal extends ToolsurfaceError {
  /** The server was overloaded or broken, which says nothing about the clients that it serves. */
  isOutage = false;
}

/** The server answered a request with an error. Its text may hold a secret, so it goes only into `evidence`. */
export class RpcError extends Refusal {
  constructor(
    method: string,
    readonly error: Json | undefined,
  ) {
    const code = own(error, "code");
    const text = own(error, "message");
    const data = own(error, "data");
    super(
      `The server answered ${method} with an error${typeof code === "number" ? ` (${code})` : ""}. Check that it serves tools and has the settings it needs.`,
      `  | ${excerpt(`${typeof text === "string" ? text : JSON.stringify(error)}${data ? ` ${JSON.stringify(data)}` : ""}`)}`,
    );
  }
}

/** We answer as a client with no folder open and a user who declines everything. */
const ANSWERS: JsonObject = {
  ping: { result: {} },
  "roots/list": { result: { roots: [] } },
  "elicitation/create": { result: { action: "decline" } },
  "sampling/createMessage": { error: { code: -1, message: "The client refuses sampling requests." } },
};
const UNKNOWN_METHOD = { error: { code: -32601, message: "Method not found" } };
const LIST_CHANGED = /^notifications\/(?:tools|prompts)\/list_changed$/;

/** The client's side of one JSON-RPC conversation, over any transport. */
export class Rpc {
  /** How often the server has said that a list changed. */
  listChanges = 0;
  #lastId = 0;
  #failure: Error | undefined;
  readonly #pending = new Map<
    string,
    { method: string; resolve(result: JsonObject): void; reject(error: unknown): void }
  >();
  readonly #send: (message: JsonObject) => Promise<void> | void;

  constructor(send: (message: JsonObject) => Promise<void> | void) {
    this.#send = send;
  }

  request(method: string, params: JsonObject): Promise<JsonObject> {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#pending.set(String(id), { method, resolve, reject });
      Promise.resolve(this.#send({ jsonrpc: "2.0", id, method, params })).catch((error) => this.reject(id, error));
    });
  }

  async notify(method: string): Promise<void> {
    await this.#send({ jsonrpc: "2.0", method });
  }

  /** Returns false if the value is no JSON-RPC message. */
  receive(message: Json): boolean {
    if (Array.isArray(message)) return message.length > 0 && message.every((item) => this.receive(item));
    if (!isObject(message)) return false;
    const { id, method, result, error } = message;
    if (typeof method === "string" && message.jsonrpc) {
      if (LIST_CHANGED.test(method)) this.listChanges++;
      const answer = (own(ANSWERS, method) ?? UNKNOWN_METHOD) as JsonObject;
      if (id !== undefined) Promise.resolve(this.#send({ jsonrpc: "2.0", id, ...answer })).catch(() => {});
      return true;
    }
    // An error about a request that could not be read carries no id.
    const key =
      id == null && error && message.jsonrpc ? [...this.#pending.keys()][0] : JSON.stringify(id)?.replaceAll('"', "");
    const waiting = this.#pending.get(key ?? "");
    if (!waiting || (result === undefined && !error)) return Boolean(message.jsonrpc);
    this.#pending.delete(key ?? "");
    if (error) waiting.reject(new RpcError(waiting.method, error));
    else waiting.resolve(isObject(result) ? result : {});
    return true;
  }

  isWaitingFor(id: Json | undefined): boolean {
    return this.#pending.has(String(id));
  }

  /** Fails one request, unless it was answered. */
  reject(id: Json | undefined, error: unknown): void {
    this.#pending.get(String(id))?.reject(error);
    this.#pending.delete(String(id));
  }

  /** Fails every request, also later ones. */
  fail(error: Error): void {
    this.#failure ??= error;
    for (const id of this.#pending.keys()) this.reject(id, this.#failure);
  }
}
