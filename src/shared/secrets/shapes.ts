// Secrets that can be recognised by their format. The list is our own, because secretlint takes too long to load.
import { isPlaceholder, looksRandom } from "./values.js";

const TOKEN_PREFIXES = [
  "gh[pousr]_|github_pat_|gl(?:pat|rt|sa|c)[-_]", // GitHub, GitLab, Grafana
  "sk-|gsk_|hf_|xai-|pplx-|r8_|tvly-|fc-", // Model and search providers
  "[sr]k_(?:live|test)_|whsec_|shp(?:at|ca|pa|ss)_", // Stripe, Shopify
  "xox[a-z]-|xapp-|lin_api_|ntn_|secret_|figd_|ATATT|SG\\.", // Slack, Linear, Notion, Figma, Atlassian, SendGrid
  "npm_|pypi-|dckr_pat_|sbp_|sb_secret_|sntry[su]_|do[opr]_v1_|hv[sb]\\.|vc[piark]_|dapi|ops_", // Registries and hosts
  "AIza|ya29\\.|GOCSPX-", // Google
].join("|");

/** The last group that matched is the secret. The rest of the match stays readable. */
const SHAPES = new RegExp(
  [
    String.raw`(?:(?<![\w-])|(?<=\\[nrt]))((?:${TOKEN_PREFIXES})[\w-]{20,}(?:\.[\w-]{16,})*|A[KS]IA[A-Z\d]{16}\b|eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,})`,
    String.raw`PRIVATE KEY-----((?:[A-Za-z\d+/=\s]|\\[nr]){64,20000})`,
    String.raw`(?:hooks\.slack\.com/\w+|hooks\.zapier\.com/hooks/catch|discord(?:app)?\.com/api/webhooks|webhook\.office\.com/\w+)/([\w/@-]{16,})`,
    String.raw`api\.telegram\.org/bot(\d+:[\w-]{30,})`,
    // The password of a URL or a connection string.
    String.raw`://[^\s/@:"\\]{0,256}:(?!\d+[?#,;)&])([^\s/"\\]{1,256})@(?=[\w[])`,
  ].join("|"),
  "g",
);

export interface Shape {
  secret: string;
  /** A password may be short enough to guess, and may be a word that other text holds too. */
  isPassword: boolean;
  /** The whole match, with `replacement` in place of the secret. */
  around(replacement: string): string;
}

function toShape(match: string, groups: (string | undefined)[]): Shape | undefined {
  const at = groups.findIndex(Boolean);
  const secret = groups[at] as string;
  const isPassword = at === groups.length - 1;
  const isPlausible = isPassword ? !match.startsWith(`://${secret}:`) : /^A[KS]IA/.test(secret) || looksRandom(secret);
  if (!isPlausible || isPlaceholder(secret)) return undefined;
  const start = match.lastIndexOf(secret);
  return { secret, isPassword, around: (text) => match.slice(0, start) + text + match.slice(start + secret.length) };
}

export function findShapes(text: string): Shape[] {
  return [...text.matchAll(SHAPES)].flatMap(([match, ...groups]) => toShape(match, groups) ?? []);
}

export function replaceShapes(text: string, replace: (shape: Shape) => string): string {
  return text.replace(SHAPES, (match, ...rest) => {
    const shape = toShape(match, rest.slice(0, -2));
    return shape ? shape.around(replace(shape)) : match;
  });
}
