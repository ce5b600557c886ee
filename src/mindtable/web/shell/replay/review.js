/** A game's review: asked for, and waited for. One seat's verdicts come before the rest. */

import { call, Refusal } from "../lib/api.js";
import { h, redraw } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { textButton } from "../ui/controls.js";
import { caution, note } from "../ui/elements.js";
import { drawingOf } from "./chart.js";

/** @import { Progress, Review, Verdict } from "./schema.js" */

const POLL_MS = 300;
const RETRY_MS = 4000;
const PASSING = ["offline", "slow", "reviews_busy", "storage_failed", "too_many_messages"];

export class Reviewing {
  /** @type {Review | null} */
  review = null;
  /** By move number. @type {Map<number, Verdict>} */
  verdicts = new Map();
  /** Of its chart. Every step shows it, so it is worked out once. @type {ReturnType<typeof drawingOf>} */
  drawing = { top: 0, paths: [] };
  /** @type {Progress | null} */
  progress = null;
  /** @type {Refusal | null} */
  trouble = null;

  /** @param {string} path the replay's @param {number | null} seat whose verdicts are wanted first */
  constructor(path, seat) {
    this.path = `${path}/review`;
    this.seat = seat;
    this.ask();
  }

  async ask() {
    try {
      /** @type {Progress} */
      const progress = await call(this.path, { body: { seat: this.seat } });
      if (progress.stage === "failed") throw new Refusal("failed", say("review:failed"));
      this.progress = progress;
      this.trouble = null;
      this.review = progress.review ?? null;
      for (const it of this.review?.moves ?? progress.verdicts ?? [])
        this.verdicts.set(it.number, it);
      if (this.review) this.drawing = drawingOf(this.review.chart);
      else setTimeout(() => this.ask(), POLL_MS);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.trouble = error;
      if (PASSING.includes(error.code)) setTimeout(() => this.ask(), RETRY_MS);
    }
    redraw();
  }

  /** In place of a review that is not here yet. */
  draw() {
    const { trouble, progress } = this;
    if (trouble) {
      const final = ["too_long", "no_review"].includes(trouble.code);
      const retry = PASSING.includes(trouble.code)
        ? say("review:retrying")
        : !final && textButton(say("review:try-again"), () => this.ask());
      return caution(trouble.message, " ", retry);
    }
    const { stage = "waiting", ahead = 0, done = 0, total = 0 } = progress ?? {};
    const amount = stage === "working" ? { value: done, max: total } : {};
    return h(
      "div",
      { class: "reviewing" },
      note(say("review:progress", { stage, ahead, done, total })),
      h("progress", { key: stage, "aria-label": say("review:title"), ...amount }),
    );
  }
}
