import { type BaseIssue, safeParse } from "valibot";
import { ToolsurfaceError } from "../../shared/errors.js";
import { childPath, type Json } from "../../shared/json.js";
import { suggest } from "../../shared/text/nearest.js";
import { quote } from "../../shared/text/quote.js";
import type { Config } from "./config.js";
import { configSchema } from "./schema.js";

interface SchemaNode {
  entries?: Record<string, SchemaNode>;
  wrapped?: SchemaNode;
  options?: SchemaNode[];
  value?: SchemaNode;
  item?: SchemaNode;
}

function keysAllowedAt(node: SchemaNode | undefined, path: (string | number)[]): string[] {
  if (!node) return [];
  if (node.wrapped ?? node.options)
    return (node.options ?? [node.wrapped]).flatMap((inner) => keysAllowedAt(inner, path));
  const [key, ...rest] = path;
  if (key === undefined) return Object.keys(node.entries ?? {});
  return keysAllowedAt(node.entries?.[key] ?? node.value ?? node.item, rest);
}

/** Never quotes a value, which may be a credential. */
function explain(issue: BaseIssue<unknown>, parents: (string | number)[] = []): string {
  const path = [...parents, ...(issue.path ?? []).map((step) => step.key as string | number)];
  const deeper = issue.issues?.find((inner) => inner.path);
  if (deeper) return explain(deeper, path);
  const place = path.length > 0 ? quote(path.reduce<string>(childPath, "")) : "the file";
  if (issue.expected === "never")
    return `${place} is not a setting. ${suggest(String(path.at(-1)), keysAllowedAt(configSchema as unknown as SchemaNode, path.slice(0, -1)))}`;
  if (issue.input === undefined) return `${place} is missing. Add it.`;
  const wanted = issue.type === "min_length" ? "a non-empty string" : (issue.expected ?? "a whole number");
  return `${place} must be ${wanted
    .replace(/^\((.*)\)$/, "$1")
    .replaceAll(" | ", " or ")
    .replace(/^(?:string|number|boolean)/, "a $&")
    .replace("Object", "an object")
    .replace("Array", "a list")}.`;
}

export function validateConfig(value: Json, file: string): Config {
  const refuse = (fault: string): never => {
    throw new ToolsurfaceError(`In ${file}, ${fault}`);
  };
  if (Array.isArray(value)) refuse("the file must be an object.");
  const { issues } = safeParse(configSchema, value, { abortEarly: true });
  if (issues) refuse(explain(issues[0]));
  // Valibot's own output would drop servers with names such as `constructor`.
  const config = value as Config;
  const servers = config.mcpServers ?? {};
  for (const [name, entry] of Object.entries(servers))
    if (!entry?.command && !entry?.url) refuse(`the server ${quote(name)} needs a \`command\` or a \`url\`.`);
  for (const name of config.mountedTogether?.flat() ?? [])
    if (!Object.hasOwn(servers, name))
      refuse(
        `\`mountedTogether\` names ${quote(name)}, which is not in \`mcpServers\`. ${suggest(name, Object.keys(servers))}`,
      );
  return config;
}
