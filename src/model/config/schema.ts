import * as v from "valibot";
import { LEVELS } from "../names.js";

const text = v.pipe(v.string(), v.minLength(1));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const names = v.array(v.string());
const variables = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));
const level = v.picklist([...LEVELS, "off"]);

function setting<T extends v.GenericSchema>(schema: T, description: string) {
  return v.optional(v.pipe(schema, v.description(description)));
}

export const serverSchema = v.strictObject({
  type: setting(v.string(), "Accepted as in .mcp.json. The transport is detected."),
  command: setting(text, "The program that starts the server. Without args, a shell line."),
  args: setting(names, "The program's arguments."),
  env: setting(variables, "Variables added to the environment."),
  url: setting(text, "A Streamable HTTP or SSE endpoint. With a command too, the server is started first."),
  headers: setting(variables, "Sent with each HTTP request."),
  setup: setting(text, "A shell line that installs and builds the server."),
  cwd: setting(text, "Where to run, relative to this file."),
  timeout: setting(v.pipe(v.number(), v.gtValue(0)), "Seconds to start and list."),
  callers: setting(
    v.array(v.strictObject({ name: v.optional(text), env: v.optional(variables), headers: v.optional(variables) })),
    "Callers whose lists may differ, to check cacheScope.",
  ),
});

export const exceptionSchema = v.union([
  v.string(),
  v.strictObject({
    tool: setting(text, "A tool's name, or a pattern with * and ?. The default is every tool."),
    parameter: setting(text, "Skip only this parameter. It can be a pattern, or a nested name such as filter.status."),
    reason: setting(text, "Why the rule does not apply here."),
  }),
]);

export const acceptedChangeSchema = v.strictObject({
  tool: v.pipe(v.string(), v.description("A tool's name, or a pattern with * and ?.")),
  path: setting(text, "Accept only changes at or below this path, as the JSON report gives it."),
  reason: v.pipe(text, v.description("Why the change is intended. The report shows it.")),
});

export const configSchema = v.strictObject({
  $schema: v.optional(v.string()),
  mcpServers: setting(v.record(v.string(), serverSchema), "The servers to check, by name."),
  copyFiles: setting(
    v.array(text),
    "Files or folders that git ignores and a server needs, relative to this file. Both sides of a comparison get a copy.",
  ),
  rules: setting(
    v.record(
      v.string(),
      v.union([
        level,
        v.strictObject({
          level: v.optional(level),
          except: v.optional(v.array(exceptionSchema)),
          reason: v.optional(text),
        }),
      ]),
    ),
    "Each rule's level, the tools and parameters that it skips, and why.",
  ),
  clients: setting(names, "The clients whose limits count."),
  budgets: setting(
    v.strictObject({ tools: v.optional(count), tokens: v.optional(count) }),
    "The most that a server may have.",
  ),
  ignorePairs: setting(v.array(v.strictObject({ a: text, b: text, reason: text })), "Collisions that are accepted."),
  acceptChanges: setting(
    v.array(acceptedChangeSchema),
    "Changes that are intended. An entry counts only against a git base that lacks it.",
  ),
  mountedTogether: setting(v.array(names), "Groups of servers that a client mounts at once."),
  verify: setting(text, "A shell line that runs the project's own checks. A fix that makes it fail is not made."),
  codemods: setting(
    v.strictObject({
      central: v.optional(v.boolean()),
      exclude: v.optional(v.array(v.string())),
      "close-schemas": v.optional(v.strictObject({ enforce: v.optional(v.boolean()) })),
      spotlight: v.optional(v.strictObject({ except: v.optional(names) })),
      "cache-hints": v.optional(
        v.strictObject({ ttlMs: v.optional(count), cacheScope: v.optional(v.picklist(["public", "private"])) }),
      ),
    }),
    "Options for `toolsurface fix`.",
  ),
});
