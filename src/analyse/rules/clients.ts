// What clients and providers accept, from their documentation, code and issue trackers as of January 2027.
// docs/rules.md links the source of each entry.
import { joinWithAnd } from "../../shared/text/quote.js";

export interface Client {
  /** As written in the `clients` setting. */
  id: string;
  name: string;
  /** Counts only when the `clients` setting names it. */
  optIn?: true;
  /** A strict mode has its provider's ordinary limits too. */
  modeOf?: string;
  toolName?: RegExp;
  toolNameLength?: number;
  /** The longest name that still fits beside a server name of one letter. */
  prefixedNameLength?: number;
  parameterName?: RegExp;
  descriptionLength?: number;
  /** Over all connected servers together. */
  tools?: number;
  /** Keywords that it refuses, or strips, at the root of an input schema. */
  rootKeywords?: string[];
  needsItems?: true;
  needsProperties?: true;
  needsDraft07?: true;
  readsOnePage?: true;
  /** It takes only Gemini's subset of OpenAPI. */
  openApiSubset?: true;
  strict?: StrictMode;
}

export interface StrictMode {
  allRequired?: true;
  noRecursion?: true;
  refusedKeywords?: string[];
  refusedFormats?: string[];
  /** In one schema. */
  perTool?: { properties: number; levels: number; "enum values": number };
  /** In one request. */
  perList?: { tools: number; "optional parameters": number; "union parameters": number };
}

const PLAIN_NAME = /^[\w-]*$/;

export const CLIENTS: Client[] = [
  {
    id: "claude",
    name: "Claude",
    toolName: PLAIN_NAME,
    toolNameLength: 64,
    prefixedNameLength: 56,
    parameterName: /^[\w.-]{1,64}$/,
    descriptionLength: 2048,
    rootKeywords: ["oneOf", "anyOf", "allOf"],
  },
  {
    id: "openai",
    name: "OpenAI",
    toolName: PLAIN_NAME,
    toolNameLength: 64,
    needsItems: true,
    needsProperties: true,
    readsOnePage: true,
  },
  {
    id: "vscode",
    name: "VS Code",
    toolName: PLAIN_NAME,
    tools: 128,
    rootKeywords: ["oneOf", "anyOf", "allOf", "not", "if"],
    needsItems: true,
    needsDraft07: true,
  },
  { id: "cursor", name: "Cursor", prefixedNameLength: 59, tools: 80 },
  { id: "windsurf", name: "Windsurf", tools: 100 },
  {
    id: "gemini",
    name: "Gemini",
    optIn: true,
    toolName: /^[A-Za-z_][\w.-]*$/,
    toolNameLength: 64,
    tools: 512,
    openApiSubset: true,
  },
  {
    id: "claude-strict",
    name: "Claude's strict mode",
    optIn: true,
    modeOf: "claude",
    strict: {
      noRecursion: true,
      refusedKeywords: ["oneOf", "not"],
      perList: { tools: 20, "optional parameters": 24, "union parameters": 16 },
    },
  },
  {
    id: "openai-strict",
    name: "OpenAI's strict mode",
    optIn: true,
    modeOf: "openai",
    strict: {
      allRequired: true,
      refusedFormats: ["uri"],
      perTool: { properties: 5000, levels: 10, "enum values": 1000 },
    },
  },
];

export function chooseClients(ids: readonly string[] | undefined): Client[] {
  if (!ids) return CLIENTS.filter(({ optIn }) => !optIn);
  const providers = CLIENTS.filter(({ id }) => ids.includes(id)).map(({ modeOf }) => modeOf);
  return CLIENTS.filter(({ id }) => ids.includes(id) || providers.includes(id));
}

/** "Claude and OpenAI", or "" for none. */
export function nameClients(clients: readonly Client[], holds: (client: Client) => unknown): string {
  return joinWithAnd(clients.filter(holds).map(({ name }) => name));
}
