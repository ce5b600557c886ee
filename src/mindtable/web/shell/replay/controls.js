/** What stays on screen in a replay: the verdict on the move, the scrubber, and the buttons. */

import { classes, h } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { rich, say } from "../lib/words.js";
import { button, primary } from "../ui/controls.js";
import { icon } from "../ui/elements.js";
import { along, chartLines, track } from "./chart.js";
import { result } from "./report.js";
import { badge, cost, gradeName, isSlip, why } from "./verdict.js";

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
  const told = judged && replay.mayTell(judged) && judged;
  const isReady = reviewing.review || replay.lessons.chosen.length > 0;
  const review = primary(say("review:see-it"), () => replay.open("report"), { id: "review" });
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
      grade && [badge(grade), h("b", null, gradeName(grade)), " "],
      told && [cost(told), " "],
      mover || h("b", null, result(replay)),
      " ",
      h("small", null, say("review:place", { move, length })),
    ),
    told ? why(told) : isSlip(judged) && replay.withheld(say("review:reason-withheld")),
    recording.counsel?.chips(),
    move > 0 && recording.now.seq === length && h("p", null, h("b", null, result(replay))),
    !reviewing.review &&
      !wide &&
      !judged &&
      (move > 0 || !isReady) &&
      h("div", { "aria-live": "off" }, reviewing.draw()),
    !move &&
      (wide || isReady) &&
      h("div", { class: "row opening" }, opening(replay, wide), !wide && review),
  );
}

/** @param {Replay} replay @param {boolean} wide */
function opening({ reviewing, hero, heroWords }, wide) {
  const score = hero === null ? null : (reviewing.review?.accuracy[hero] ?? null);
  return h(
    "p",
    { class: "why" },
    score !== null && [rich("review:accuracy", { ...heroWords, score: Math.round(score) }), " "],
    say("review:how-to-step", { screen: wide ? "wide" : "narrow" }),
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
  /** @param {keyof typeof ARROWS} arrow @param {() => void} act */
  function step(arrow, act) {
    const onward = arrow === "on" || arrow === "last";
    const atEnd = onward ? recording.now.seq === length : !move;
    return button(icon(24, ARROWS[arrow]), act, {
      id: arrow,
      kind: classes("button arrow", arrow === "on" && "primary"),
      "aria-label": say("review:step", { arrow }),
      "data-rapid": true,
      off: atEnd && say("review:at-end", { way: onward ? "on" : "back" }),
    });
  }
  const next = nextMistake(replay);
  const none = say(reviewing.review ? "review:faultless" : "review:not-ready", replay.heroWords);
  return h(
    "div",
    { class: classes("steps", browser.locked && "locked") },
    !browser.locked && button("Try it from here", () => replay.open("try"), { id: "try" }),
    step("first", () => replay.go(0)),
    step("back", () => replay.step(-1)),
    step("on", () => replay.step(1)),
    step("last", () => replay.go(length, true)),
    button(say("review:next-mistake"), () => replay.go(next ?? move), {
      id: "mistake",
      "data-rapid": true,
      off: !next && none,
    }),
  );
}
