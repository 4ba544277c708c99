import { childPath } from "../../../shared/json.js";
import { labelOf } from "../definition.js";
import type { Rule } from "../rule.js";

// "required,The city", "required,description=The city", " enum=a,enum=b". Prose has a space after its commas.
const TAG_OPTIONS =
  /^required,\S|,required$|(?:^ ?|\S,)(?:description|enum|minimum|maximum|minLength|maxLength|pattern)=\S/;

export const structTag: Rule = {
  id: "struct-tag",
  level: "warning",
  summary: "The options of a Go struct tag ended up in a description, and have no effect.",
  *checkTool({ parameters }) {
    for (const parameter of parameters)
      if (TAG_OPTIONS.test(parameter.description))
        yield {
          path: childPath(parameter.path, "description"),
          label: labelOf(parameter),
          message: (where) =>
            `The description of ${where} holds the options of a Go struct tag, such as \`required\` or \`enum=\`, so they have no effect. The library takes the whole \`jsonschema\` tag as the description. Keep only prose in the tag, and set the limits on the schema.`,
        };
  },
};
