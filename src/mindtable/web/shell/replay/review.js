/** A game's review: asked for, waited for, and put into words. */

import { call, Refusal } from "../lib/api.js";
import { h, redraw } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { textButton } from "../ui/controls.js";
import { caution, note, spoken } from "../ui/elements.js";
import { drawingOf } from "./chart.js";

/** @import { Grade, Progress, Review, Verdict } from "./schema.js" */

const POLL_MS = 600;
const RETRY_MS = 4000;
const PASSING = ["offline", "slow", "reviews_busy", "storage_failed", "too_many_messages"];

/** Each has the mark that chess players know, so that colour is not the only sign. */
export const GRADES = {
  best: { mark: "★", name: "Best move" },
  good: { mark: "✓", name: "Good" },
  inaccuracy: { mark: "?!", name: "Inaccuracy" },
  mistake: { mark: "?", name: "Mistake" },
  blunder: { mark: "??", name: "Blunder" },
};
/** @type {Grade[]} */
export const SLIPS = ["inaccuracy", "mistake", "blunder"];

/** @param {Verdict | undefined} verdict */
export const isSlip = (verdict) => verdict !== undefined && SLIPS.includes(verdict.verdict);

/** @param {Grade} grade */
export const badge = (grade) =>
  h("span", { class: `grade ${grade}-move`, "aria-hidden": true }, GRADES[grade].mark);

/** @param {Grade} grade */
export const namedBadge = (grade) => [badge(grade), spoken(GRADES[grade].name)];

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

  /** @param {string} path the replay's */
  constructor(path) {
    this.path = `${path}/review`;
    this.ask();
  }

  async ask() {
    try {
      /** @type {Progress} */
      const progress = await call(this.path, { body: {} });
      if (progress.stage === "failed")
        throw new Refusal("failed", "The coach could not review this game.");
      this.progress = progress;
      this.trouble = null;
      this.review = progress.review ?? null;
      this.verdicts = new Map(this.review?.moves.map((it) => [it.number, it]));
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
        ? "Trying again…"
        : !final && textButton("Try again", () => this.ask());
      return caution(trouble.message, " ", retry);
    }
    const { stage = "waiting", ahead = 0, done = 0, total = 0 } = progress ?? {};
    const amount = stage === "working" ? { value: done, max: total } : {};
    return h(
      "div",
      { class: "reviewing" },
      note(say("review:progress", { stage, ahead, done, total })),
      h("progress", { key: stage, "aria-label": "The review", ...amount }),
    );
  }
}
