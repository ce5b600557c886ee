/** The latest moves, told so that each can be read; and the same for a screen reader. */

import { h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { announced } from "../../shell/screen/layout.js";
import { textButton } from "../../shell/ui/controls.js";
import { picture } from "../../shell/ui/elements.js";
import { explains } from "../../shell/ui/tips.js";
import { houseOf, rankName, teamOf } from "../cards/names.js";
import { art, crest, tile } from "../cards/pictures.js";
import { recap, recapPanel } from "../notes/recap.js";
import { isDeclaration, sentence, teamName } from "./sentences.js";
import { aboutTeam, cardTip, houseTip } from "./tips.js";

/** @import { AskEvent, GameEvent } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** An event, with the cards of its House that the asker went on to take from the same hand. @typedef {{place: number, event: GameEvent, more: string[]}} Story */

/** Without the moves that told nothing new. @param {Table} table */
function stories(table) {
  const { events } = table.view;
  /** @type {Story[]} */
  const all = [];
  events.forEach((event, place) => {
    if (table.quietRun(place)) return;
    const goesOn = table.now.memory !== "classic" && isSweep(events[place - 1], event);
    if (goesOn) all[all.length - 1].more.push(event.card);
    else all.push({ place, event, more: [] });
  });
  return all;
}

/** @param {GameEvent | undefined} one @param {GameEvent} next @returns {next is AskEvent} */
const isSweep = (one, next) =>
  one?.type === "ask" &&
  next.type === "ask" &&
  next.hit &&
  one.seat === next.seat &&
  one.target === next.target &&
  houseOf(one.card) === houseOf(next.card);

/** Each further card only adds to the end, so nothing has to be read twice. @param {Table} table @param {Story} story */
const told = (table, { event, more }) => [
  sentence(table, event),
  more.map((card) => [
    " ",
    rich("mindwar/story:hit-again", { rank: h("b", cardTip(table, card), rankName(card)) }),
  ]),
];

/** The last two asks, and a declaration while it is the latest move. @param {Table} table */
export function news(table) {
  const { events } = table.view;
  if (!events.length) return h("section", { class: "news", "aria-label": "The toss" }, toss(table));
  if (recap(table)) return recapPanel(table);

  const [latest, ...earlier] = stories(table).reverse();
  const { event, place, more } = latest;
  const asks = earlier.filter((it) => it.event.type === "ask");
  const [from, to] = table.quietRun(events.length - 1) ?? [0, 0];
  const below =
    to - from > 2
      ? h("li", { key: "quiet" }, say("mindwar/story:then-quiet", { asks: to - from }))
      : asks
          .slice(0, event.type === "ask" ? 1 : 2)
          .map((it) => h("li", { key: it.place }, told(table, it)));
  const details =
    isDeclaration(event) &&
    textButton("See the cards", () => table.change({ sheet: "reveal", house: event.house }));
  const pictured = place + more.length;
  return h(
    "section",
    { class: "news", "aria-label": "Latest moves" },
    h("span", { key: pictured, class: "news-art" }, illustration(table, events[pictured])),
    h("ol", null, h("li", { key: place }, table.gloss(told(table, latest)), " ", details), below),
  );
}

/** All since your own last move, so that none is lost when several come at once. @param {Table} table */
export function announcements(table) {
  const { phase, events } = table.view;
  const lines =
    recap(table)?.map((line, n) => h("p", { key: `recap-${n}` }, line)) ??
    stories(table)
      .filter(({ place, more }) => place + more.length >= table.lastOwnMove)
      .slice(table.now.memory === "classic" ? -2 : -6)
      .map((story) => h("p", { key: story.place }, told(table, story)));
  const next = table.onTurn
    ? say("mindwar/story:your-turn")
    : phase === "over" && say("mindwar/story:over");
  return announced(lines, next && h("p", { key: `next-${events.length}` }, " ", next));
}

/** @param {Table} table @param {GameEvent} event */
export function illustration(table, event) {
  if (event.type === "ask") return tile(event.card, cardTip(table, event.card));
  if (event.type !== "lead") return crest(event.house, houseTip(table, event.house));
  const team = teamOf(event.target);
  const tip = explains(() => aboutTeam(table, team));
  return picture(art(`coin-${team}`), "", "", tip);
}

/** @param {Table} table */
function toss(table) {
  const team = teamOf(table.view.toss);
  const sides = [team, teamOf(table.view.toss + 1)].map((side) => picture(art(`coin-${side}`)));
  return [
    h("span", { class: "news-art coin", ...explains(() => aboutTeam(table, team)) }, sides),
    h("p", { class: "toss" }, table.gloss(rich("mindwar/story:toss", { team: teamName(team) }))),
  ];
}
