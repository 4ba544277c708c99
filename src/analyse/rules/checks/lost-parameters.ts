import { propertiesOf } from "../../../model/json-schema.js";
import { isObject, type JsonObject, own } from "../../../shared/json.js";
import { ADVICE } from "../advice.js";
import { COMPOSERS, hasAny } from "../definition.js";
import type { Rule } from "../rule.js";

const ZOD_INTERNALS = ["_def", "_zod", "~standard"];
// "Args:" and then an entry, other than the framework's own context or the word "None".
const DOCUMENTED_PARAMETER =
  /\b(?:Args|Arguments|Parameters|Params):\**\s{1,40}[-*` ]{0,4}(?!ctx|context|none|returns?\b)\w+[`*]{0,2}(?: \([^()\n]{0,80}\))?:/i;

// An example that is a JSON object. After a word about results, it shows a result and not a call.
const EXAMPLE_OBJECT = /\bexamples?\b[^{]{0,80}\{\s{0,40}"\w+":/i;
const RESULTS = /\b(?:return|respon|output|result)/i;

export const lostParameters: Rule = {
  id: "lost-parameters",
  level: "warning",
  summary: "A tool takes parameters that never reached its input schema.",
  *checkTool({ raw, inputSchema, annotations, prose }) {
    if (!isObject(own(raw, "inputSchema"))) return;
    const properties = Object.values(propertiesOf(inputSchema));
    const fault = (cause: string, message: string) => ({
      path: "inputSchema",
      cause,
      covers: ["inputSchema", "inputSchema.properties"],
      message: () => message,
    });
    if ([inputSchema, annotations, ...Object.values(annotations), ...properties].some(isZodObject))
      yield fault(
        "zod",
        "The definition holds zod's internal objects in place of JSON Schema, so a model cannot see the parameters. Pass the zod schema where the SDK expects one, or convert it with `z.toJSONSchema()`.",
      );
    else if (properties.length > 0 || inputSchema.type !== "object" || hasAny(inputSchema, COMPOSERS)) return;
    else if (hasStrayParameter(inputSchema))
      yield fault(
        "misplaced",
        "The parameters are at the root of the input schema, where clients ignore them. Move them under `properties`.",
      );
    else if (DOCUMENTED_PARAMETER.test(prose) || showsArguments(prose))
      yield {
        ...fault(
          "documented",
          "The description lists parameters but the input schema has none, so a model calls the tool without them. Declare them under `properties`.",
        ),
        advice: ADVICE.lostParameters,
      };
  },
};

function showsArguments(prose: string): boolean {
  const example = EXAMPLE_OBJECT.exec(prose);
  return example !== null && !RESULTS.test(prose.slice(0, example.index + example[0].length));
}

function isZodObject(value: unknown): boolean {
  return (
    isObject(value) && (ZOD_INTERNALS.some((key) => isObject(value[key])) || typeof own(value.def, "type") === "string")
  );
}

function hasStrayParameter(schema: JsonObject): boolean {
  return Object.entries(schema).some(
    ([key, value]) =>
      !/^(?:x-|\$|_|properties$|propertyNames$|definitions$)|Properties$/.test(key) &&
      typeof own(value, "type") === "string",
  );
}
