import { P, params, toolCases } from "./support.js";

const city = (description) => params({ city: { type: "string", description } });
const FOUND = `warning ${P}.city.description`;

toolCases("struct-tag", [
  ["required", city("required,The city"), FOUND, /struct tag/],
  ["an enum", city(" enum=Oslo,enum=Rome"), FOUND],
  ["an option after the prose", city("The city,minLength=1"), FOUND],
  ["prose", city("The city, such as Oslo. Pass pattern=x to match several.")],
]);
