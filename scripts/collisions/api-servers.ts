import { wordFor, wordsOf } from "../../src/analyse/collisions/word.js";
import { propertiesOf, requiredOf } from "../../src/model/json-schema.js";
import { refResolver } from "../../src/model/refs.js";
import { splitWords } from "../../src/model/words.js";
import { isObject, type Json, type JsonObject, own } from "../../src/shared/json.js";
import { type Definition, type LabelledServer, toolWith } from "./labelled.js";
import { type Api, plainText, readApis } from "./public-apis.js";
import { seededRandom, shuffled } from "./random.js";

const MOST_NAME_WORDS = 5;
const MOST_INPUTS = 10;
const LEAST_OPERATIONS = 10;
const MOST_OPERATIONS = 40;
const ADDITIONS_OF_EACH_KIND = 2;
const OPTIONS = ["limit", "format", "timeout", "fields", "sort order", "dry run", "language", "metadata"];

interface Operation {
  id: string;
  summary: string;
  description: string;
  inputs: { name: string; isRequired: boolean }[];
}

function readOperation(document: JsonObject, operation: Json): Operation | [] {
  const follow = (value: Json | undefined): JsonObject => {
    const ref = own(value, "$ref");
    const target = typeof ref === "string" && ref.startsWith("#/") ? refResolver(document)({ $ref: ref }) : value;
    return isObject(target) ? target : {};
  };
  const id = own(operation, "operationId");
  const summary = plainText(own(operation, "summary"));
  const description = plainText(own(operation, "description")) || summary;
  if (typeof id !== "string" || splitWords(id).length > MOST_NAME_WORDS || !/^[ -~]+ [ -~]+$/.test(description))
    return [];
  const listed = own(operation, "parameters");
  const body = follow(own(own(follow(own(operation, "requestBody")).content, "application/json"), "schema"));
  const inputs = [
    ...(Array.isArray(listed) ? listed : [])
      .map(follow)
      .filter((parameter) => parameter.in !== "header")
      .map(({ name, required }) => ({ name: String(name), isRequired: required === true })),
    ...Object.keys(propertiesOf(body)).map((name) => ({ name, isRequired: requiredOf(body).includes(name) })),
  ];
  return { id, summary, description, inputs: inputs.slice(0, MOST_INPUTS) };
}

const asListed = ({ id, description, inputs }: Operation): Definition => toolWith(id, description, inputs);

/** As another author would have written it: named and described by its summary. */
function restated({ summary, inputs }: Operation): Definition {
  const name = splitWords(summary).filter(wordFor).slice(0, MOST_NAME_WORDS);
  return toolWith(
    name.join("_"),
    summary,
    inputs.filter(({ isRequired }, at) => isRequired || at % 2 === 0),
  );
}

/** A copy with one more option, and one more word of its description in its name. */
function withOption({ id, description, inputs }: Operation, random: () => number): Definition {
  const [option = ""] = shuffled(OPTIONS, random);
  const [opening = ""] = description.split(/\.(?: |$)/);
  const [verb, ...rest] = splitWords(id);
  const named = wordsOf(id, MOST_NAME_WORDS);
  const [extra] = shuffled(
    wordsOf(opening, 8)
      .slice(1)
      .filter((word) => !named.includes(word)),
    random,
  );
  const name = extra && random() < 0.7 ? [verb, extra.text, ...rest] : [verb, ...rest, "with", ...option.split(" ")];
  return toolWith(name.join("_"), `${opening}, with optional ${option}.`, [
    ...inputs,
    { name: option, isRequired: false },
  ]);
}

function serverOf({ provider, document, operations }: Api, random: () => number): LabelledServer | undefined {
  const all = operations.flatMap((operation) => readOperation(document, operation));
  // Operations that open with the same sentence are the usual exception to "distinct".
  const distinct = [
    ...new Map(all.map((operation) => [operation.description.split(". ")[0], operation])).values(),
  ].slice(0, MOST_OPERATIONS);
  if (distinct.length < LEAST_OPERATIONS) return undefined;
  const restatable = shuffled(distinct, random).filter(
    ({ summary, description }) =>
      wordsOf(summary, 9).length > 1 && summary.length < 80 && !description.startsWith(summary),
  );
  const absent = restatable.slice(0, ADDITIONS_OF_EACH_KIND);
  const present = distinct.filter((operation) => !absent.includes(operation));
  const additions = [
    ...absent.map((operation) => ({ tool: restated(operation), collidesWith: null })),
    ...restatable
      .slice(absent.length, 2 * absent.length)
      .map((operation) => ({ tool: restated(operation), collidesWith: operation.id })),
    ...shuffled(present, random)
      .slice(0, 1)
      .map((operation) => ({ tool: withOption(operation, random), collidesWith: operation.id })),
  ].filter(({ tool }) => !present.some(({ id }) => id === tool.name));
  return {
    name: provider,
    tools: present.map(asListed),
    collide: [],
    unsure: [],
    additions: additions.map((addition) => ({ ...addition, unsure: [] })),
  };
}

/** One server for each provider that has an API of some size. */
export function apiServers(workDir: string): LabelledServer[] {
  const random = seededRandom();
  const servers = new Map<string, LabelledServer>();
  for (const api of readApis(workDir, (provider) => !servers.has(provider))) {
    const server = serverOf(api, random);
    if (server) servers.set(api.provider, server);
  }
  return [...servers.values()];
}
