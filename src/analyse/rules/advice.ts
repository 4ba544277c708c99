// How to clear a fault in each library. docs/rules.md names the versions on which this was tried.
import type { Library } from "../../model/library.js";

export type Advice = Partial<Record<Library, string>>;

const python = (text: string): Advice => ({ "python-sdk": text, fastmcp: text });
const go = (text: string): Advice => ({ "go-sdk": text, "mcp-go": text });

const hint = (name: string, snakeName: string, goValue: string): Advice => {
  const goName = name.charAt(0).toUpperCase() + name.slice(1);
  return {
    ...python(`In Python, pass \`annotations=ToolAnnotations(${name}=True)\` to the tool's decorator.`),
    "go-sdk": `In the Go SDK, set \`Annotations: &mcp.ToolAnnotations{${goName}: ${goValue}}\`.`,
    "mcp-go": `In mcp-go, add \`mcp.With${goName}Annotation(true)\`.`,
    rmcp: `In rmcp, write \`#[tool(annotations(${snakeName} = true))]\`.`,
  };
};

export const ADVICE = {
  closeSchema: {
    "python-sdk":
      'In Python, give a Pydantic model `model_config = ConfigDict(extra="forbid")`. For decorated functions, run `ArgModelBase.model_config["extra"] = "forbid"` before they are defined. Both also reject unknown arguments.',
    fastmcp: "Current versions of FastMCP close the schemas of decorated functions themselves.",
    "go-sdk":
      "In the Go SDK, let `mcp.AddTool` infer the schema from a struct, or set `AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}}`. Both also reject unknown arguments.",
    "mcp-go": "In mcp-go, add `mcp.WithSchemaAdditionalProperties(false)`.",
    rmcp: "In rmcp, put `#[serde(deny_unknown_fields)]` on the struct, which also rejects unknown arguments.",
  },
  arrayItems: {
    typescript: "zod 3 writes this for `z.array(z.any())`: name the type of the items.",
    "go-sdk": 'In the Go SDK, set `Items: &jsonschema.Schema{Type: "string"}`.',
    "mcp-go": "In mcp-go, pass `mcp.WithStringItems()` or `mcp.Items(…)` to `mcp.WithArray`.",
  },
  tuple: {
    typescript: "zod writes this for `z.tuple()`: use `z.array(z.number()).length(2)` or an object.",
    ...python("Pydantic writes this for a `tuple`: use `Annotated[list[float], Field(min_length=2, max_length=2)]`."),
    rmcp: "schemars writes this for a tuple: use an array such as `[f64; 2]`, or a struct.",
  },
  anyType: {
    typescript: "zod writes this for `z.any()` and `z.unknown()`: use a real type, or `z.record(z.string(), z.any())`.",
    ...python("Pydantic writes this for `Any`: use a real type, such as `dict[str, Any]`."),
    "go-sdk": "The Go SDK writes this for `any`: use a real type, such as `map[string]any`.",
    "mcp-go": "mcp-go writes this for `mcp.WithAny`: use `mcp.WithObject` or another type.",
    rmcp: "schemars writes this for `serde_json::Value`: use a real type, such as `serde_json::Map<String, Value>`.",
  },
  rootUnion: {
    typescript: "zod writes this for a union or an intersection: pass one `z.object()`.",
    rmcp: "schemars writes this for an enum and for `#[serde(flatten)]` on one: make the enum an ordinary field.",
  },
  intersection: {
    typescript: "Early versions of zod 4 write this for `.and()` and `z.intersection()`: use `a.extend(b.shape)`.",
  },
  pattern: {
    typescript: "With zod, a check inside `.refine()` stays out of the schema.",
    ...python("With Pydantic, a check inside an `AfterValidator` stays out of the schema."),
  },
  hugeBound: {
    typescript: "With zod, remove the `.max()` or `.min()`, or use `Number.MAX_SAFE_INTEGER`.",
    ...python("With Pydantic, remove `le=` or `ge=` from the `Field`."),
  },
  enum: {
    typescript: 'With zod, use `z.enum(["a", "b"])`.',
    ...python('In Python, annotate it as `Literal["a", "b"]`.'),
    "go-sdk": 'In the Go SDK, set `Enum: []any{"a", "b"}`.',
    "mcp-go": 'In mcp-go, add `mcp.Enum("a", "b")`.',
    rmcp: "In Rust, use an enum that derives `JsonSchema`.",
  },
  dateFormat: {
    typescript: "With zod, use `z.string().date()` or `z.string().datetime()`.",
    ...python("In Python, annotate it as `datetime.date` or `datetime.datetime`."),
  },
  describe: {
    typescript: 'With zod, add `.describe("…")`.',
    ...python('In Python, write `Annotated[str, Field(description="…")]`.'),
    "go-sdk": 'In the Go SDK, add the tag `jsonschema:"…"` to the field.',
    "mcp-go": 'In mcp-go, add `mcp.Description("…")`.',
    rmcp: "In Rust, put a `///` comment on the field.",
  },
  lostDescriptions: { typescript: "zod 4.0 and 4.1 lose `.describe()` in some SDKs: update zod to 4.2 or later." },
  lostParameters: {
    typescript:
      "SDK v1 lists no parameters for a zod union, or for a zod 3 object with `.refine()`: pass a plain `z.object()`.",
  },
  outputDialect: { typescript: "SDK v2 does that for you." },
  refOutsideDefs: {
    typescript: "zod 3 writes this when one schema object is used twice: build it in a function, and call that twice.",
  },
  nullDefault: python("Pydantic writes this for `x: T = None`: write `x: T | None = None`."),
  unannotated: { "python-sdk": "The Python SDK lists a parameter without a type annotation as a string." },
  requiredDefault: {
    typescript: 'zod 4 writes this unless `z.toJSONSchema` is given `{ io: "input" }`.',
    "mcp-go": "In mcp-go, remove `mcp.Required()`.",
  },
  typeArray: {
    typescript: "zod writes this for `.nullable()`: use `.optional()`.",
    "go-sdk":
      "The Go SDK writes this for pointers and slices: use a plain type with `omitempty`, or set the schema's `Type` yourself.",
  },
  inlineRef: {
    "python-sdk": "Pydantic writes this for a model or an `Enum`: take its fields as parameters, or use `Literal`.",
    rmcp: "In Rust, put `#[schemars(inline)]` on the type.",
  },
  readOnlyHint: hint("readOnlyHint", "read_only_hint", "true"),
  destructiveHint: hint("destructiveHint", "destructive_hint", "jsonschema.Ptr(true)"),
  logToStderr: {
    typescript: "Use `console.error` in place of `console.log`.",
    ...python("In Python, use `print(…, file=sys.stderr)` or `logging`."),
    ...go("In Go, use `log.Println` in place of `fmt.Println`."),
    rmcp: "In Rust, use `eprintln!` in place of `println!`.",
  },
  ttl: {
    "python-sdk": 'In the Python SDK, pass `cache_hints={"tools/list": CacheHint(ttl_ms=3600000)}` to `MCPServer`.',
    fastmcp: "In FastMCP, pass `cache_ttl=3600`, in seconds, to `FastMCP`.",
    "go-sdk": "In the Go SDK, set `TTLMs` in `ServerOptions.SetCacheable`.",
    "mcp-go": "In mcp-go, pass `server.WithCacheHints(3600000, mcp.CacheScopePrivate)`.",
  },
} satisfies Record<string, Advice>;
