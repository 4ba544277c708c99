import { propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { childPath } from "../../../shared/json.js";
import type { Parameter } from "../definition.js";
import type { Fault, Rule } from "../rule.js";

const FRAMEWORK_CONTEXT = /\b(?:fast)?mcp\b.{0,20}\bcontext\b|\binjected\b/i;

const SUSPECT = /^_|^\*\*?\w+$|^(?:(?:mcp_)?(?:ctx|context)|kwargs|kwds|args|self|cls|httpClient|cancellationToken)$/;

const REMEDIES = {
  context: "In Python, annotate it as `ctx: Context`, with `Context` imported from the library that serves the tool.",
  arguments: "In Python, name each parameter, and put `@functools.wraps` on any decorator's wrapper.",
  service: "In C#, register its type with dependency injection, and the SDK supplies it.",
  bound: "In Python, bind the value in an enclosing function, not as the default of a parameter.",
  instance: "In Python, register the method of an instance, not the function in its class.",
};

export const leakedParameter: Rule = {
  id: "leaked-parameter",
  level: "warning",
  summary: "A parameter such as `ctx` or `kwargs` belongs to the framework, and leaked into the schema.",
  *checkTool({ parameters }): Iterable<Fault> {
    for (const parameter of parameters) {
      const kind = leakOf(parameter);
      if (kind)
        yield {
          path: parameter.path,
          cause: kind,
          label: parameter.name,
          covers: [parameter.path, childPath(parameter.path, "default")],
          message: (names) =>
            `The schema asks for ${names}, which the framework should supply or hide, so a model has to invent a value. Remove it from the schema. ${REMEDIES[kind]}`,
        };
    }
  },
};

export function leakOf({ name, schema, parent, description, resolved }: Parameter): keyof typeof REMEDIES | undefined {
  if (!SUSPECT.test(name)) return undefined;
  // An author who described a parameter in the schema, or gave it a shape, meant it to be there.
  const isBare =
    !schema.description && resolved.every(({ type }) => type === undefined || type === "string" || type === "null");
  if (/^_?(?:mcp_)?(?:ctx|context)$/.test(name)) {
    const isContextClass = resolved.some(
      ({ description: text }) => typeof text === "string" && text.startsWith("Context object"),
    );
    const isShort = name.endsWith("ctx") && !schema.description;
    // A parameter without a type annotation has no type, or in the Python SDK its own name as its title.
    const isUnannotated = isBare && !description && (schema.title === name || resolved.every(({ type }) => !type));
    const isAsked = isUnannotated && !parent?.parent && requiredOf(parent?.schema ?? {}).includes(name);
    return isShort || isAsked || isContextClass || FRAMEWORK_CONTEXT.test(description) ? "context" : undefined;
  }
  if (/^(?:_?(?:kwargs|kwds)|\*\*?\w+)$/.test(name)) return isBare || !description ? "arguments" : undefined;
  if (name === "args") return isBare && propertiesOf(parent?.schema ?? {}).kwargs ? "arguments" : undefined;
  if (description || parent?.parent) return undefined;
  if (name === "httpClient" || name === "cancellationToken") return schema.type === "string" ? undefined : "service";
  if (name.startsWith("_")) return isBare && schema.default ? "bound" : undefined;
  return isBare ? "instance" : undefined;
}
