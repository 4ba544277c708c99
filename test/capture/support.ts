import { commit, tempRepo } from "../support/git.js";
import { cli, tempDir } from "../support/run.js";
import { rawServer, reportOf } from "../support/servers.js";

export const SERVER = ["--", "node", "server.mjs"];

/** Gives each start of a side the next number as `start`, so that a test can say which starts differ. */
const COUNT_STARTS = `let start = 0; while (true) try { fs.mkdirSync(process.env.STARTS + "/" + SIDE + ++start); break } catch {}\n`;
const script = (side, code) => ({ "server.mjs": rawServer(`const SIDE = "${side}";\n${COUNT_STARTS}${code}`) });

function outcome(result) {
  const report = reportOf(result);
  const unstable = report.findings.filter(({ rule }) => rule === "unstable-list");
  return { ...report, code: result.code, unstable, output: result.stdout + result.stderr };
}

async function check(cwd, args, env) {
  return outcome(
    await cli(["check", "--format", "json", ...args, ...SERVER], { cwd, env: { STARTS: tempDir(), ...env } }),
  );
}

/** Checks a raw server with no base. */
export const checkAlone = (code, { env } = {}) => check(tempDir(script("head", code)), [], env);

/** Checks a raw server against a commit that holds another. */
export function compare(base, head, { args = [], env } = {}) {
  const cwd = tempRepo(script("base", base));
  commit(cwd, script("head", head));
  return check(cwd, ["--base", "HEAD~1", ...args], env);
}

/** Checks a raw server against a saved list. */
export function compareWithPin(pin, head, { args = ["--fail-on", "change"], env } = {}) {
  return check(tempDir({ "pin.json": pin, ...script("head", head) }), ["--base", "pin.json", ...args], env);
}

/** The snapshot of a raw server, and what was logged. */
export async function captureOf(code, { args = [], env, files } = {}) {
  const cwd = tempDir({ ...script("head", code), ...files });
  const { stdout, stderr } = await cli(["capture", ...args, ...SERVER], { cwd, env: { STARTS: tempDir(), ...env } });
  if (!stdout) throw new Error(stderr);
  return { snapshot: JSON.parse(stdout), stderr };
}

export const namesOf = ({ tools }) => tools.map(({ name }) => name);
