import type { Report } from "../../model/report.js";
import { hasNews } from "../../render/shown.js";
import { plural } from "../../shared/text/quote.js";
import { nextRecord } from "../accept/label.js";
import { connect, type GitHub } from "../api/client.js";
import { type Draft, type PullRequest, StickyComment } from "../api/comment.js";
import { postReview, readDiff } from "../api/review.js";
import type { FixState } from "../fix-pull-request/sync.js";
import type { Event } from "../runner/event.js";
import type { Inputs } from "../runner/inputs.js";
import { print } from "../runner/log.js";
import { newFindings } from "../runner/new-findings.js";
import type { Notices } from "../runner/notices.js";
import type { Result, Step } from "../runner/result.js";
import type { Suggest } from "./positions.js";
import { renderResult } from "./render.js";
import { reviewComments } from "./review-comments.js";

/** GitHub takes 65,536 characters. */
export const LONGEST_BODY = 60_000;

const SAID = {
  created: "Posted the comment.",
  updated: "Updated the comment.",
  unchanged: "There is nothing new to post.",
  outdated: "The pull request has a newer commit, so this run leaves the comment to the run for that commit.",
};

/** Posts one step's result on a pull request. */
export class Poster {
  readonly #connection: { github: GitHub; comment: StickyComment } | undefined;
  readonly #pull: PullRequest;
  readonly #always: boolean;
  readonly #notices: Notices;

  constructor(inputs: Inputs, event: Event, pull: PullRequest, step: Step, notices: Notices) {
    const github = inputs.token ? connect(event.repository, inputs.token) : undefined;
    this.#connection = github && { github, comment: new StickyComment(github, pull, step.key) };
    this.#pull = pull;
    this.#always = inputs.comment === "always";
    this.#notices = notices;
  }

  async post(result: Result, { fix, suggest }: { fix?: FixState; suggest?: Suggest }): Promise<void> {
    if (!this.#connection) return this.#notices.add("The comment was not posted. The `github-token` input is empty.");
    const { github, comment } = this.#connection;
    // People notice a failed job anyway, but a job that passed without checking anything would look like an all-clear.
    const isNews = "notChecked" in result ? result.lacksSecrets : hasNews(result);
    const draft: Draft = {
      state: (earlier) => ("notChecked" in result || !result.gate ? earlier : nextRecord(result, result.gate, earlier)),
      text: (reserved) => renderResult(result, { maxLength: LONGEST_BODY - reserved, fix }),
      create: isNews || this.#always,
    };
    const outcome = await this.#notices.attempt("The comment was not posted.", () => comment.write(draft));
    if (outcome) print(SAID[outcome]);
    if (outcome && outcome !== "outdated" && !("notChecked" in result))
      await this.#notices.attempt("The review was not posted, but its findings are in the comment.", () =>
        this.#review(github, result, suggest),
      );
  }

  async #review(github: GitHub, report: Report, suggest?: Suggest): Promise<void> {
    const findings = newFindings(report).filter(({ places }) => places.length > 0);
    if (findings.length === 0) return;
    const comments = await reviewComments(findings, await readDiff(github, this.#pull), suggest);
    const posted = await postReview(github, this.#pull, comments);
    if (posted > 0) print(`Posted ${plural(posted, "review comment")}.`);
  }
}
