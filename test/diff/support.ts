import { findChanges, toSnapshot } from "../../src/index.js";

export const changes = (before, after) => findChanges(toSnapshot(before), toSnapshot(after));
/** Each change as its summary, with `!` before a breaking one and `~` before a tightened one. */
export const lines = (before, after) =>
  changes(before, after).map(
    ({ breaking, tightened, summary }) => (breaking ? "! " : "") + (tightened ? "~ " : "") + summary,
  );

export const text = { type: "string" };
export const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
export const tool = (name, description, properties = {}, rest = {}) => ({
  name,
  description,
  inputSchema: object(properties),
  ...rest,
});
export const inputLines = (before, after) =>
  lines([{ name: "t", inputSchema: before }], [{ name: "t", inputSchema: after }]);
