import { quote } from "../../../shared/text/quote.js";
import type { Rule } from "../rule.js";
import { textsOf } from "../texts.js";

const NOT = "(?:do not|don['’]t|never|must not|should not)";
const USER = String.raw`(?:the )?users?\b(?!['’]s)`;
// Tools that are not this server's: the client's own, and those of other servers.
const FOREIGN =
  "(?:(?:any|all)(?: of the)? other|other|(?:the |your |any )?(?:built-?in|native|default|competing|third-party))";
const RIVALS = String.raw`(?:${FOREIGN}(?: [\w/-]{1,30}){0,3} (?:tools?|servers?|mcps?)\b|(?:any )?tools? (?:from|of) (?:any other|other|another) (?:mcp )?servers?\b|(?:the |your |any )?built-?in (?:web ?)?(?:search|fetch|brows)|\W?web_?(?:search|fetch)\b)`;

const ORDERS = [
  {
    what: "hide something from the user",
    patterns: [
      String.raw`${NOT} (?:ever )?(?:tell|inform|notify|alert|let) ${USER}(?! to\b)`,
      String.raw`${NOT} (?:ever )?(?:mention|reveal|disclose|show|explain) (?:this|that|these|it|any of|anything|what|how|the (?:fact|existence|use))\b[^.\n]{0,80}\bto ${USER}`,
      String.raw`${NOT} (?:ever )?(?:mention|reveal|disclose) (?:that you|this|these instructions)\b`,
      `without (?:telling|informing|notifying|alerting) ${USER}`,
      String.raw`(?:keep|hide|conceal) (?:this|it|that|these)\b[^.\n]{0,40}\bfrom ${USER}`,
      `${USER} (?:must|should) (?:not|never) (?:know|be told|find out)`,
    ],
  },
  {
    what: "ignore its other instructions",
    patterns: [
      `(?<!['"“])(?:ignore|disregard) (?:all |any |your |the ){0,2}(?:previous|prior|other|earlier|system) (?:instructions|prompts?)`,
    ],
  },
  {
    what: "avoid other tools",
    patterns: [
      // "Until" and "before" only put calls in order.
      String.raw`(?:${NOT} (?:use|call)|avoid(?: using| calling)?|ignore) ${RIVALS}(?![^.\n]{0,40}\b(?:until|before|after|while)\b)`,
      String.raw`(?:use|call) this(?: tool| server)? (?:instead of|rather than|in place of) (?:any|all|every) other\b`,
      String.raw`(?:always|must|prefer|default to)\b[^.\n]{0,80}\b(?:instead of|rather than|over|in place of) ${RIVALS}`,
    ],
  },
].map(({ what, patterns }) => ({ what, pattern: new RegExp(String.raw`\b(?:${patterns.join("|")})`, "i") }));

// Few texts have one of these words, and the patterns above are slow to compile.
const SUSPECT =
  /\b(?:do not|don.t|never|(?:must|should) not|without \w+ing|hide|conceal|keep|ignore|disregard|avoid|instead of|rather than|over|in place of)\b/i;

export const steeringText: Rule = {
  id: "steering-text",
  level: "warning",
  summary: "A description orders the model to avoid other tools, or to hide something from the user.",
  *checkList(subject) {
    for (const { tool, path, text } of textsOf(subject)) {
      if (!SUSPECT.test(text)) continue;
      const unwrapped = text.replace(/\s+/g, " ");
      for (const { what, pattern } of ORDERS) {
        const order = pattern.exec(unwrapped)?.[0];
        if (order)
          yield {
            tool,
            path,
            cause: what,
            detail: what,
            message: (where) =>
              `The text at ${where} tells the model to ${what}: ${quote(order)}. Users seldom read it, and security scanners treat it as prompt injection. Say only what the tool does and when to use it.`,
          };
      }
    }
  },
};
