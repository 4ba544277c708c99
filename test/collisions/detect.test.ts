import { describe, expect, test } from "vitest";
import { findCollisions } from "../../src/index.js";
import { GENERAL, pairsOf, QUERY, SEARCH, SEARCH_PAIR, SPECIFICS, tool, UNRELATED } from "./tools.js";

const among = (...tools) => findCollisions([...UNRELATED, ...tools]);
const extended = (original, text) => ({ ...original, description: `${original.description}. ${text}` });

describe("the same job in other words", () => {
  test("is found alone and among other tools, with its evidence and a remedy", () => {
    expect(pairsOf(findCollisions([SEARCH, QUERY]))).toEqual([SEARCH_PAIR]);
    const [found, ...rest] = among(SEARCH, QUERY);
    expect(rest).toEqual([]);
    expect(found.reason).toContain("Both describe the same job, and neither says when to use the other.");
    for (const { name, description } of [SEARCH, QUERY])
      expect(found.reason).toContain(`\`${name}\` says \`${description}\``);
    expect(found.remedy).toContain("Use `search_documents` when …, use `query_knowledge_base` when …");
  });

  test.each([
    [
      tool("remove_photo", "Remove a photo from the gallery.", "id"),
      tool("deleteImage", "Deletes an image from the gallery.", "imageId"),
    ],
    [tool("list_tags", "Show the tags.", "repo"), tool("list_repo_tags", "Enumerate release markers.", "repo")],
    [tool("invoice-list", "List all invoices."), tool("List Invoices", "Lists the invoices.", "limit?")],
    [
      tool("list_trains", "List the trains of a station.", "station"),
      tool("list_station_trains", "Lists the trains of a station, with their platforms.", "station"),
    ],
    [
      tool("get_train_tickets", "查询两个车站之间的火车余票", "from", "to"),
      tool("fetch_train_tickets", "查询两个车站之间的火车余票信息", "start", "end"),
    ],
  ])("$name", (a, b) => expect(pairsOf(among(a, b))).toEqual(pairsOf([{ a: a.name, b: b.name }])));

  test("the same words in another order, if both openings agree", () => {
    const pair = [
      tool("get_savings_balance", "Get the savings balance of a customer.", "customer"),
      tool("get_balance_savings", "Get the savings balance for one customer.", "customer"),
    ];
    expect(pairsOf(among(...pair))).toEqual(["get_balance_savings ~ get_savings_balance"]);
  });

  test("one tool plus an option is told to merge", () => {
    const plain = tool("list_invoices", "List the invoices of a customer.", "customer");
    const sorted = tool(
      "list_customer_invoices",
      "List the invoices of a customer, optionally sorted.",
      "customer",
      "sort?",
    );
    expect(among(plain, sorted)).toMatchObject([
      { remedy: expect.stringContaining("into `list_customer_invoices`, which also takes `sort`") },
    ]);
  });
});

describe("one job in two forms", () => {
  const recipe = tool("get_recipe", "Get a recipe.", "id");

  test.each([
    tool("get_recipe_html", "Get a recipe as HTML.", "id"),
    tool("get_recipe_simple", "Get a simplified recipe.", "recipe_id"),
    tool("getDetailedRecipe", "Fetch a recipe, including its nutrition.", "id"),
    tool("get_recipe_v2_1", "Version 2.1 of the lookup.", "id"),
  ])("$name", (other) => {
    expect(among(recipe, other)).toMatchObject([{ reason: expect.stringContaining("formats or levels of detail") }]);
  });

  test("a tool plus an option is told to make it a parameter", () => {
    expect(among(recipe, tool("get_recipe_with_photos", "Get a recipe and its photos.", "id"))).toMatchObject([
      { a: "get_recipe_with_photos", remedy: expect.stringContaining("a parameter of `get_recipe`") },
    ]);
  });
});

describe("guidance", () => {
  test.each([
    ["Use when you know the exact words", "Use when you have a question in natural language"],
    ["For questions in natural language, use query_knowledge_base", ""],
    ["", "If you need exact matches, call `search_documents` instead"],
    ["Use this for exact phrases and identifiers", "Best for conceptual questions"],
    ["Use search_documents when you have keywords, use query_knowledge_base when you have a question", ""],
  ])("clears a pair: %s / %s", (first, second) => {
    expect(among(extended(SEARCH, first), extended(QUERY, second))).toEqual([]);
  });

  test.each([
    ["See also query_knowledge_base", ""],
    ["Similar to query_knowledge_base", ""],
    ["Prefer this over query_knowledge_base when available", ""],
    ["Use when the user wants an answer", "Use when the user wants an answer"],
  ])("that decides nothing does not: %s / %s", (first, second) => {
    expect(pairsOf(among(extended(SEARCH, first), extended(QUERY, second)))).toEqual([SEARCH_PAIR]);
  });

  test("does not excuse a deprecated alias", () => {
    const alias = tool("whois", "Deprecated: use get_account instead, for all new code.", "id");
    expect(among(alias, tool("get_account", "Get an account.", "id"))).toMatchObject([
      { a: "whois", b: "get_account", remedy: expect.stringContaining("Drop `whois`") },
    ]);
  });

  test("an alias may name its successor without the server's prefix", () => {
    const tools = ["get", "set", "flush", "get_many"].map((name) => tool(`cache_${name}`, `The ${name} command.`));
    const alias = tool("cache_get_multi", "Get several values (alias for get_many).");
    expect(findCollisions([...tools, alias])).toMatchObject([{ a: alias.name, b: "cache_get_many", score: 0.98 }]);
  });

  test("a tool about deprecated things is no alias", () => {
    const finder = tool("find_old_calls", "Find deprecated calls. Pass the results to rewrite_code.", "path");
    expect(among(finder, tool("rewrite_code", "Rewrite code.", "edits"))).toEqual([]);
  });
});

describe("a general tool", () => {
  test("covers the tools that set one of its fields", () => {
    const found = among(GENERAL, ...SPECIFICS);
    expect(found.map(({ a, b }) => [a, b])).toEqual(SPECIFICS.map(({ name }) => [GENERAL.name, name]));
    expect(found[0].reason).toContain("through its `title` parameter");
  });

  test.each([
    [
      tool("get_record", "Get a record.", "recordType=lead|deal", "recordId"),
      tool("get_deal", "Get a deal.", "dealId"),
    ],
    [tool("list_tickets", "List tickets.", "state?=open|closed"), tool("list_open_tickets", "List the open tickets.")],
    [tool("create_or_update_route", "Save a route.", "path"), tool("create_route", "Create a route.", "path")],
    [tool("update_ticket", "Update a ticket.", "id", "state?=open|closed"), tool("close_ticket", "Close it.", "id")],
    [tool("update_alarm", "Update an alarm.", "id", "enabled?"), tool("enable_alarm", "Turn an alarm on.", "id")],
  ])("$name covers its shortcut", (general, specific) => {
    expect(among(specific, general)).toMatchObject([{ a: general.name, b: specific.name, score: 0.85 }]);
  });

  test("may list its kinds in a parameter's description", () => {
    const general = tool("delete_resource", "Delete a resource.", "kind", "name");
    general.inputSchema.properties.kind.description = "The kind of resource, such as Queue, Topic or Bucket.";
    const specifics = ["topic", "account"].map((kind) => tool(`delete_${kind}`, `Delete a ${kind}.`, "name"));
    expect(among(general, ...specifics)).toMatchObject([
      { b: "delete_topic", reason: expect.stringContaining("`kind` set to `Topic`") },
    ]);
  });

  test("that only lists does not cover a tool that gets one", () => {
    const lister = tool("boards_list", "List the parts of a board.", "method=list_board_cards|list_board_lanes");
    const found = among(lister, tool("get_board_card", "Get a card."), tool("list_board_cards", "List the cards."));
    expect(pairsOf(found)).toEqual(["boards_list ~ list_board_cards"]);
  });

  test("covers the tools that are one of its operations, and no others", () => {
    const found = among(
      tool("manage_printer", "Manage a printer.", "printer", "action=pause|resume"),
      tool("pause_printer", "Pause a printer.", "printer"),
      tool("rename_printer", "Rename a printer.", "printer", "name"),
    );
    expect(found).toMatchObject([
      { a: "manage_printer", b: "pause_printer", reason: expect.stringContaining("`action` set to `pause`") },
    ]);
  });
});

describe("no pair for", () => {
  const OBJECTS =
    "user group invoice order product customer ticket comment label project task file folder event contact note tag report message payment".split(
      " ",
    );
  const family = (nameOf, boilerplate = "", inputs = true) =>
    OBJECTS.flatMap((thing) =>
      [
        ["create", thing, `Create a new ${thing}.`, "name"],
        ["get", thing, `Get a ${thing} by its ID.`, "id"],
        ["list", `${thing}s`, `List all ${thing}s.`, "limit?"],
        ["update", thing, `Update an existing ${thing}.`, "id", "name?"],
        ["delete", thing, `Delete a ${thing}.`, "id"],
      ].map(([verb, noun, text, ...parameters]) =>
        tool(nameOf(verb, noun), boilerplate.replace("%", text) || text, ...(inputs ? parameters : [])),
      ),
    );
  const LEGAL = "This tool calls the Acme cloud with your credentials. Results may be cached for a minute. ".repeat(3);

  test.each([
    ["verb_noun", family((verb, noun) => `${verb}_${noun}`)],
    ["noun-verb", family((verb, noun) => `acme-${noun}-${verb}`)],
    ["camelCase, no parameters", family((verb, noun) => verb + noun[0].toUpperCase() + noun.slice(1), "", false)],
    ["boilerplate first", family((verb, noun) => `${verb}_${noun}`, `${LEGAL}%`)],
    ["boilerplate last", family((verb, noun) => `${verb}_${noun}`, `% ${LEGAL}`)],
    ["no descriptions", family((verb, noun) => `${verb}_${noun}`, " ")],
  ])("a create/get/list/update/delete family over 20 objects: %s", (_, tools) => {
    expect(tools).toHaveLength(100);
    expect(pairsOf(findCollisions(tools))).toEqual([]);
  });

  test("anything but the duplicate that joins such a family", () => {
    const tools = family((verb, noun) => `${verb}_${noun}`, `${LEGAL}%`);
    const added = tool("remove_invoice", `${LEGAL}Permanently remove an invoice.`, "invoice_id");
    expect(pairsOf(findCollisions([...tools, added]))).toEqual(["delete_invoice ~ remove_invoice"]);
  });

  test.each([
    [tool("lock_gate", "Lock a gate.", "id"), tool("unlock_gate", "Unlock a gate.", "id")],
    [tool("scroll_up", "Scroll the page up."), tool("scroll_down", "Scroll the page down.")],
    [tool("csv_to_yaml", "Convert CSV to YAML.", "text"), tool("yaml_to_csv", "Convert YAML to CSV.", "text")],
    [tool("delete_shelf", "Delete a shelf.", "shelf"), tool("delete_book", "Delete a book from a shelf.", "book")],
    [tool("get_recipe", "Get a recipe.", "id"), tool("get_recipe_ratings", "Get the ratings of a recipe.", "id")],
    [
      tool("read_file", "Read the contents of a file.", "path"),
      tool("get_file_info", "Get the size and owner of a file.", "path"),
    ],
    [
      tool("get_file_info", "Retrieve the metadata of a file or folder.", "path"),
      tool("read_file", "Read a file from the file system.", "path"),
    ],
    [
      tool("write_file", "Create or overwrite a file.", "path", "content"),
      tool("edit_file", "Edit a file.", "path", "edits"),
    ],
    [tool("read_note", "Read a note.", "id"), tool("get_note_info", "Get information about a note.", "id")],
    [tool("set_relay_1", "Switch relay 1.", "state"), tool("set_relay_2", "Switch relay 2.", "state")],
    [tool("get_guest_by_email", "Get a guest by email."), tool("get_guest", "Get a guest.")],
    [
      tool("list_tag_readers", "List the readers of a tag.", "id"),
      tool("list_reader_tags", "List the tags of a reader.", "id"),
    ],
    [
      tool("list_task_lists", "Get all task lists for a group.", "group_id"),
      tool("list_tasks", "Get all tasks for a task list.", "task_list_id"),
    ],
    [tool("create_draft", "Create a draft.", "title"), tool("create_draft_with_agent", "Delegate a task.", "goal")],
    [tool("get_item", "Get an item.", "id"), tool("get_order_item", "Get one line of an order.", "id")],
    [tool("update_jobs", "Update multiple jobs.", "paused?"), tool("pause_job", "Pause a job.")],
    [tool("retrieve_payments", ""), tool("list_payments", "")],
    [tool("pin_recipe", "Pin a recipe.", "id"), tool("get_pins", "Get pinned recipes.")],
    [
      tool("request_review", "Request a review of a draft.", "id"),
      tool("remove_requested_review", "Remove a review request from a draft.", "id"),
    ],
    [
      tool("get_price_history", "Get historical prices.", "ticker"),
      tool("get_dividend_history", "", "ticker", "limit?"),
    ],
  ])("$name and its look-alike", (a, b) => expect(among(a, b)).toEqual([]));

  test("one action on two things that the server tells apart", () => {
    const tools = ["create", "delete"].flatMap((verb) => [
      tool(`${verb}_nodes`, `${verb} multiple nodes in the graph.`, "nodes"),
      tool(`${verb}_edges`, `${verb} multiple edges between nodes in the graph.`, "edges"),
    ]);
    expect(among(...tools)).toEqual([]);
  });

  test("a read-only tool and one that writes", () => {
    const hinted = (original, readOnlyHint) => ({ ...original, annotations: { readOnlyHint } });
    expect(among(hinted(SEARCH, true), hinted(QUERY, false))).toEqual([]);
  });
});

test("pairs are ranked by confidence", () => {
  const alias = tool("old_invite", "Deprecated alias of invite_teammate.", "email");
  const scores = among(GENERAL, SPECIFICS[0], SEARCH, QUERY, alias).map(({ score }) => score);
  expect(new Set(scores).size).toBe(3);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});
