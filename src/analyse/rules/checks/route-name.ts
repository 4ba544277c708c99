import { wordSet } from "../../../model/words.js";
import type { Rule } from "../rule.js";
import { nameRefusers } from "./tool-name.js";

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
  summary: "A tool is named after an HTTP route.",
  *checkTool({ name, words }, { clients }) {
    if (!words.some((word) => METHODS.has(word))) return;
    const phrase = ` ${words.join(" ")} `;
    const isLiteral =
      /^(?:get|post|put|patch|delete)[ _:-]?\//i.test(name) || /^(?:GET|POST|PUT|PATCH|DELETE)[ _:-]+[a-z]/.test(name);
    if (!isLiteral && !ROUTE_WORDS.some((pattern) => pattern.test(phrase))) return;
    const refusers = nameRefusers(name, clients);
    yield {
      path: "name",
      cause: refusers,
      covers: refusers ? ["name"] : [],
      message: () =>
        `The name is an HTTP route, not a job${refusers && `, and its characters are refused by ${refusers}`}. Use a verb and its object, as in \`cancel_order\`.`,
    };
  },
};
