/** Tests a whole name against a pattern in which `*` stands for any run of characters, and `?` for one character. */
export function globMatcher(pattern: string): (name: string) => boolean {
  // The earliest match of each middle part is always right, so it is matched atomically, which rules out backtracking.
  const [first = "", ...rest] = pattern
    .split(/\*+/)
    .map((part) => part.replace(/[$()+.[\\\]^{|}]/g, "\\$&").replaceAll("?", "."));
  const last = rest.pop();
  const middle = rest.map((part, at) => `(?=(?<p${at}>.*?${part}))\\k<p${at}>`).join("");
  const expression = new RegExp(`^${first}${middle}${last === undefined ? "" : `.*${last}`}$`, "su");
  return (name) => expression.test(name);
}
