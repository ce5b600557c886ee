/** A verdict: in words, and as the moves that it lays on the table. */

import { classes, h } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { spoken } from "../ui/elements.js";
import { explains } from "../ui/tips.js";

/** @import { Option } from "../screen/counsel.js" */
/** @import { Grade, Verdict } from "./schema.js" */

/** Those that chess players know, so that colour is not the only sign. */
const MARKS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };
/** @type {Grade[]} */
export const SLIPS = ["inaccuracy", "mistake", "blunder"];

/** @param {Verdict | null | undefined} verdict */
export const isSlip = (verdict) => SLIPS.some((grade) => grade === verdict?.verdict);

/** @param {Grade} grade */
export const gradeName = (grade) => say("review:grade", { grade });

/** @param {Grade} grade */
export const badge = (grade) =>
  h("span", { class: `grade ${grade}-move`, "aria-hidden": true }, MARKS[grade]);

/** @param {Grade} grade */
export const namedBadge = (grade) => [badge(grade), spoken(gradeName(grade), ". ")];

/** What a slip gave up, if that is clear. It is rounded down, or it could belong to a worse grade. @param {Verdict} verdict */
export function cost(verdict) {
  const points = isSlip(verdict) ? Math.floor(verdict.loss ?? 0) : 0;
  const tip = explains(() => h("p", null, say("review:about-cost", { points })));
  const kind = classes("cost", `${verdict.verdict}-move`);
  return points > 0 && h("span", { class: kind, ...tip }, say("review:cost", { points }));
}

/** The eye should find the better move first. @param {Verdict} verdict */
export function why({ why, advice }) {
  const parts = advice ? why.split(advice) : [why];
  return h(
    "p",
    { class: "why" },
    parts.map((part, n) => [n > 0 && h("b", null, advice), part]),
  );
}

/** The move that was judged, or for `best` the coach's. @param {Verdict} verdict @param {Option["role"]} role @returns {Option} */
export function optionOf(verdict, role) {
  const about = role === "best" ? "best" : "played";
  const chance = role === "best" ? verdict.best_chance : verdict.chance;
  return {
    role,
    move: verdict[about],
    chance,
    reason: verdict.reasons.find((it) => it.about === about),
  };
}
