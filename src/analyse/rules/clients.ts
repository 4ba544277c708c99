// What clients and providers accept, from their documentation, code and issue trackers as of January 2027.
// docs/rules.md gives the source and date of each entry.
import { joinWithAnd } from "../../shared/text/quote.js";

/** The things for which some client refuses a whole request. */
export type Refusable =
  | "toolName"
  | "longToolName"
  | "parameterName"
  | "rootUnion"
  | "rootNot"
  | "arrayWithoutItems"
  | "lookaround"
  | "unicodeProperty"
  | "hugeInteger"
  | "invalidIn2020"
  | "invalidInDraft07"
  | "beyondOpenApi";

export interface Client {
  /** As written in the `clients` setting. */
  id: string;
  name: string;
  /** Counts only when the `clients` setting names it. */
  optIn?: true;
  /** A strict mode has its provider's ordinary limits too. */
  modeOf?: string;
  /** Who refuses a whole request, and the error that users see for each cause. */
  refuses?: { by: string; errors: Partial<Record<Refusable, string>> }[];
  toolName?: RegExp;
  toolNameLength?: number;
  /** The limit on the server's name and the tool's together, and the characters that the client adds to them. */
  fullName?: { most: number; added: number };
  parameterName?: RegExp;
  descriptionLength?: number;
  /**
   * The limit on the tools of all connected servers together. `lifted` means that exceeding it no longer loses any
   * tool.
   */
  toolCap?: { most: number; effect: string; lifted?: true };
  /** Keywords that it removes from the root of an input schema. */
  stripsAtRoot?: string[];
  needsProperties?: true;
  readsOnePage?: true;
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
    name: "Claude Code",
    refuses: [
      {
        by: "the Claude API",
        errors: {
          toolName: "name: String should match pattern",
          parameterName: "Property keys should match pattern",
          rootUnion: "input_schema does not support oneOf, allOf, or anyOf at the top level",
          hugeInteger: "int too big to convert",
          invalidIn2020: "JSON schema is invalid",
        },
      },
      { by: "Claude Desktop", errors: { longToolName: "name: String should match pattern" } },
    ],
    toolName: PLAIN_NAME,
    toolNameLength: 64,
    fullName: { most: 128, added: "mcp____".length },
    parameterName: /^[\w.-]{1,64}$/,
    descriptionLength: 4096,
  },
  {
    id: "openai",
    name: "OpenAI",
    refuses: [
      {
        by: "the OpenAI API",
        errors: {
          toolName: "string does not match pattern",
          longToolName: "string too long",
          rootUnion: "Invalid schema for function",
          rootNot: "Invalid schema for function",
          arrayWithoutItems: "array schema missing items",
          lookaround: "regex lookaround is not supported",
          unicodeProperty: "is not a 'regex'",
        },
      },
    ],
    toolName: PLAIN_NAME,
    toolNameLength: 64,
    fullName: { most: 64, added: 1 },
    needsProperties: true,
    readsOnePage: true,
  },
  {
    id: "vscode",
    name: "VS Code",
    refuses: [
      {
        by: "VS Code",
        errors: {
          arrayWithoutItems: "tool parameters array type must have items",
          invalidInDraft07: "tool parameters do not match JSON schema",
        },
      },
    ],
    toolCap: { most: 128, effect: "puts them into groups that the model has to open first", lifted: true },
    stripsAtRoot: ["oneOf", "anyOf", "allOf", "not", "if"],
  },
  {
    id: "cursor",
    name: "Cursor",
    fullName: { most: 60, added: 0 },
    toolCap: { most: 80, effect: "shows its users a warning" },
  },
  { id: "windsurf", name: "Windsurf", toolCap: { most: 100, effect: "accepts no more" } },
  // The clients, gateways and providers that `unportable-schema` names.
  { id: "others", name: "other clients" },
  {
    id: "gemini",
    name: "Gemini",
    optIn: true,
    refuses: [
      {
        by: "the Gemini API",
        errors: {
          toolName: "INVALID_ARGUMENT",
          longToolName: "INVALID_ARGUMENT",
          arrayWithoutItems: "items: missing field",
          beyondOpenApi: "INVALID_ARGUMENT",
        },
      },
    ],
    toolName: /^[A-Za-z_][\w.:-]*$/,
    toolNameLength: 128,
    toolCap: { most: 512, effect: "refuses the request" },
  },
  {
    id: "claude-strict",
    name: "Claude's strict mode",
    optIn: true,
    modeOf: "claude",
    strict: {
      noRecursion: true,
      refusedKeywords: ["oneOf", "not", "minimum", "maximum", "multipleOf", "minLength", "maxLength", "maxItems"],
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

export function hasClient(clients: readonly Client[], id: string): boolean {
  return clients.some((client) => client.id === id);
}

/** "Cursor and Windsurf", or "" for none. */
export function nameClients(clients: readonly Client[], holds: (client: Client) => unknown): string {
  return joinWithAnd(clients.filter(holds).map(({ name }) => name));
}
