import type { Server, Target } from "../../model/server.js";
import type { Command } from "../../shared/process/command.js";

const SHELL_WORD = /(?:"[^"]*"|'[^']*'|\\ |[^\s"';&|()<>])+/g;
/** `--flag=value`, `NAME=value` or only a value. */
const NAME_AND_VALUE = /^([\w-]+=)?(.*)$/s;

function unquote(word: string): string {
  return word.replace(/["']|\\(?= )/g, "");
}

/** The words of a command as its program would roughly get them, also those inside `sh -c "…"`. */
export function wordsOf({ command = "", args, env }: Pick<Target, "command" | "args" | "env">): string[] {
  const split = (line: string): string[] =>
    (line.match(SHELL_WORD) ?? []).map((word) => unquote(word).replace(/\$\{?(\w+)\}?/g, (_, name) => env[name] ?? ""));
  const words = args ? [command, ...args] : split(command);
  return words.flatMap((word, at) =>
    /^-\w*c$/.test(words[at - 1] ?? "") ? split(word) : (/^(--[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? word),
  );
}

/** Changes single words of a command, leaving the rest as it is written. */
export function mapWords<T extends Pick<Target, "command" | "args">>(spec: T, change: (word: string) => string): T {
  if (spec.command === undefined) return spec;
  const changeValue = (word: string): string =>
    word.replace(NAME_AND_VALUE, (_, name = "", value) => name + change(value));
  const inLine = (line: string): string =>
    line.replace(SHELL_WORD, (word) => {
      const [, name = "", value = ""] = NAME_AND_VALUE.exec(unquote(word)) ?? [];
      const changed = change(value);
      return changed === value ? word : `${name}"${changed.replace(/["$`]/g, "\\$&")}"`;
    });
  if (!spec.args) return { ...spec, command: inLine(spec.command) };
  const args = spec.args.map((arg, at) => (/^-\w*c$/.test(spec.args?.[at - 1] ?? "") ? inLine(arg) : changeValue(arg)));
  return { ...spec, command: change(spec.command), args };
}

/** Applies one change to everything that a server runs. */
export function mapCommands(server: Server, change: <T extends Target | Command>(spec: T) => T): Server {
  return {
    ...server,
    target: change(server.target),
    callers: server.callers.map((caller) => ({ ...caller, target: change(caller.target) })),
    setup: server.setup.map(change),
  };
}

/** The folders that a command changes to, with `cd` or a flag, in order. */
export function folderChanges(words: string[]): string[] {
  return words.flatMap((word, at) =>
    /^(?:cd|--directory|--project|--prefix|--cwd|--dir|-C)$/.test(word) ? (words[at + 1] ?? []) : [],
  );
}
