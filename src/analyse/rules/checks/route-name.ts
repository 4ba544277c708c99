import { wordSet } from "../../../model/words.js";
import { refused } from "../refusals.js";
import type { Rule } from "../rule.js";
import { refusalOfName } from "./tool-name.js";

const METHODS = wordSet("get post put patch delete");
const ROUTE_WORDS = [
  / (?:get|post|put|patch|delete) (?:api |rest )?v\d+ \S/,
  / api v\d+ \S/,
  / api (?:post|put|patch) \S/,
  /^ (?:post|put|patch) api \S/,
  // FastAPI's generated ids end in the path's parameter and the method.
  / \S+ \S+ \S+ id (?:get|post|put|patch|delete) $/,
];

export const routeName: Rule = {
  id: "route-name",
  level: "warning",
  isStyle: true,
  summary: "A tool is named after an HTTP route.",
  *checkTool({ name, words }, { clients }) {
    if (!words.some((word) => METHODS.has(word))) return;
    const phrase = ` ${words.join(" ")} `;
    const isLiteral =
      /^(?:get|post|put|patch|delete)[ _:-]?\//i.test(name) || /^(?:GET|POST|PUT|PATCH|DELETE)[ _:-]+[a-z]/.test(name);
    if (!isLiteral && !ROUTE_WORDS.some((pattern) => pattern.test(phrase))) return;
    const remedy = "Use a verb and its object, as in `cancel_order`.";
    const refusal = refusalOfName(name, clients);
    if (refusal)
      yield* refused(refusal, {
        path: "name",
        covers: ["name"],
        found: () => "The name is an HTTP route, with characters that are not portable.",
        remedy,
      });
    else
      yield {
        path: "name",
        message: () => `The name is an HTTP route, but a model picks tools by the task that they do. ${remedy}`,
      };
  },
};
