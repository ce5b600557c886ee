/** What stays on screen in a replay: the verdict on the move, the scrubber, and the buttons. */

import { classes, h } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { plural } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { button, primary } from "../ui/controls.js";
import { icon } from "../ui/elements.js";
import { along, chartLines, track } from "./chart.js";
import { result } from "./report.js";
import { badge, GRADES, isSlip } from "./review.js";

/** @import { Replay } from "./page.js" */

const MOST_MARKS = 80;
const ARROWS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  on: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
};

/** The hero's slips; with no hero, anyone's. @param {Replay} replay */
const mistakes = ({ slips, hero }) => slips.filter((it) => (hero ?? it.seat) === it.seat);

/** After the last comes the first again. @param {Replay} replay @returns {number | undefined} */
export function nextMistake(replay) {
  const all = mistakes(replay);
  return (all.find((it) => it.number > replay.recording.move) ?? all[0])?.number;
}

/** @param {Replay} replay @param {boolean} wide whether the whole review is on screen too */
export const playbackBar = (replay, wide) =>
  h(
    "section",
    { key: "playback", class: "bar playback", "aria-label": "Replay" },
    verdict(replay, wide),
    scrubber(replay, wide),
    buttons(replay),
  );

/** @param {Replay} replay @param {boolean} wide */
function verdict(replay, wide) {
  const { recording, reviewing } = replay;
  const { move, length } = recording;
  const judged = reviewing.verdicts.get(move);
  const grade = judged?.verdict;
  const mover = move > 0 && replay.mover();
  const review = primary("See the review", () => replay.open("report"), { id: "review" });
  return h(
    "div",
    {
      class: classes("verdict stacked", grade && `${grade}-move`),
      "aria-live": "polite",
      tabIndex: 0,
    },
    h(
      "p",
      { class: "verdict-head row" },
      grade && [badge(grade), h("b", null, GRADES[grade].name), " "],
      mover || h("b", null, result(replay)),
      " ",
      h("small", null, move ? `Move ${move} of ${length}` : plural(length, "move")),
    ),
    judged &&
      ((recording.now.seat ?? judged.seat) === judged.seat
        ? h("p", { class: "why" }, stressed(judged.why))
        : isSlip(judged) && replay.withheld("The reason would name their cards.")),
    move > 0 && move === length && h("p", null, h("b", null, result(replay))),
    !reviewing.review && !wide && h("div", { "aria-live": "off" }, reviewing.draw()),
    !move &&
      (wide || reviewing.review) &&
      h("div", { class: "row opening" }, opening(replay, wide), !wide && review),
  );
}

/** A reason names the better move, which is what the eye should find first. @param {string} why */
const stressed = (why) =>
  why.split(/(Better to [^.:]+)/).map((part, n) => (n % 2 ? h("b", null, part) : part));

/** @param {Replay} replay @param {boolean} wide */
function opening({ reviewing, hero, heroWords }, wide) {
  const score = hero === null ? null : (reviewing.review?.accuracy[hero] ?? null);
  return h(
    "p",
    { class: "why" },
    score !== null && [rich("review:accuracy", { ...heroWords, score: Math.round(score) }), " "],
    wide ? "Step through the game with ← and →." : "Swipe to step through the game.",
  );
}

/** @param {Replay} replay @param {boolean} wide */
function scrubber(replay, wide) {
  const { move, length } = replay.recording;
  const { review } = replay.reviewing;
  const all = mistakes(replay);
  const marked = all.length > MOST_MARKS ? all.filter((it) => it.verdict === "blunder") : all;
  const marks = marked.map(({ number, verdict }) =>
    h("span", { class: `mark ${verdict}-move`, style: along(replay, number) }),
  );
  // For the keyboard and screen readers. A finger uses the track, as iOS moves no slider on a tap.
  const slider = h("input", {
    type: "range",
    min: 0,
    max: length,
    value: move,
    "aria-label": "Move",
    "aria-valuetext": `Move ${move} of ${length}`,
    /** @param {Event} event */
    onInput: (event) => replay.go(Number(/** @type {HTMLInputElement} */ (event.target).value)),
  });
  const ground =
    review && !wide && !replay.chartIsSecret ? chartLines(replay) : h("span", { class: "rail" });
  return h("div", { class: "scrubber" }, slider, track(replay, ground, h("span", null, marks)));
}

/** @param {Replay} replay */
function buttons(replay) {
  const { reviewing, recording } = replay;
  const { move, length } = recording;
  /** @param {keyof typeof ARROWS} arrow @param {string} label @param {number} to */
  function step(arrow, label, to) {
    const onward = arrow === "on" || arrow === "last";
    return button(icon(24, ARROWS[arrow]), () => replay.go(to), {
      id: arrow,
      kind: classes("button arrow", arrow === "on" && "primary"),
      "aria-label": label,
      off: onward ? move === length && "This is the last move." : !move && "This is the start.",
    });
  }
  const next = nextMistake(replay);
  const why = say(reviewing.review ? "review:faultless" : "review:not-ready", replay.heroWords);
  return h(
    "div",
    { class: classes("steps", browser.locked && "locked") },
    !browser.locked && button("Try it from here", () => replay.open("try"), { id: "try" }),
    step("first", "First move", 0),
    step("back", "Previous move", move - 1),
    step("on", "Next move", move + 1),
    step("last", "Last move", length),
    button("Next mistake", () => replay.go(next ?? move), { id: "mistake", off: !next && why }),
  );
}
