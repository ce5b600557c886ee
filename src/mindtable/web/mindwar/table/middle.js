/** The middle of the table: the move that is being made, or the last one, in pictures. */

import { classes, h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { bubbleOf, caption, faceOf, scene, stamp } from "../../shell/screen/felt.js";
import { icon, picture, spoken } from "../../shell/ui/elements.js";
import { explains } from "../../shell/ui/tips.js";
import { cardName, cardsOf, teamOf } from "../cards/names.js";
import { art, coin, crest, face, teamName, tile } from "../cards/pictures.js";
import { isRight } from "./beats.js";
import { deed, sentence } from "./sentences.js";
import { aboutTeam, cardTip, houseTip } from "./tips.js";

/** @import { Declaration, Moment } from "./beats.js" */
/** @import { Table } from "./state.js" */

/** A flag, and a dagger. */
const DECLARING = {
  claim: "M3 15V1h1.5v1H14l-2.5 3.5L14 9H4.5v6z",
  sneak: "M15 1l-1 4-6 5 2 2-1 1-2.3-2.3L3 14.5 1.5 13l3.8-3.7L3 7l1-1 2 2 5-6z",
};

/** What kind of move it is, in a bubble. @param {Declaration | {type: "ask"}} event @param {number} place */
export const signOf = ({ type }, place) =>
  bubbleOf(place, type === "ask" ? "?" : icon(16, DECLARING[type], "sign"));

/** @param {Table} table @param {Moment | null} now */
export function middle(table, now) {
  if (!now) return toss(table);
  const { event, step, place } = now;
  const open = step === "ask" || step === "declare" || step === "turn";
  return [
    illustration(table, now, open),
    caption(table.gloss(open ? deed(table, event) : sentence(table, event))),
    !table.counsel &&
      earlier(table, place, event.type === "ask" ? 1 : table.now.memory === "classic" ? 2 : 0),
  ];
}

/** @param {Table} table @param {Moment} now @param {boolean} open whether its outcome is still to come */
function illustration(table, { event, place, turned }, open) {
  const mover = { key: place, from: event.seat };
  if (event.type === "ask") {
    const ask = {
      ...mover,
      to: event.target,
      outcome: open ? null : event.hit,
      back: !open && event.hit,
    };
    return scene(table, ask, [face(event.card, cardTip(table, event.card)), signOf(event, place)]);
  }
  if (event.type === "lead") {
    const to = event.target === event.seat ? null : event.target;
    return scene(table, { ...mover, to }, coin(teamOf(event.target)));
  }
  const { house, winner, seat } = event;
  return scene(table, mover, [
    signOf(event, place),
    sixCards(table, event, turned),
    h(
      "span",
      { class: classes("prize", !open && winner) },
      crest(house, houseTip(table, house)),
      !open && [winner !== "void" && coin(winner), stamp(winner === teamOf(seat))],
    ),
  ]);
}

/** Each with who held it, and whoever was wrongly named. @param {Table} table @param {Declaration} event */
export function sixCards(table, event, turned = cardsOf(event.house)) {
  const { house, holders, revealed } = event;
  /** @param {string} card */
  function faceUp(card) {
    const right = isRight(event, card);
    const named = right ? undefined : holders?.[card];
    const facts = {
      card: cardName(card),
      holder: table.who(revealed[card], "you"),
      named: table.who(named ?? 0, "you"),
      verdict: right ? "right" : named === undefined ? "wrong" : "misnamed",
    };
    return [
      face(card, { key: "face", "aria-hidden": true, ...cardTip(table, card) }),
      h(
        "span",
        { class: "held-by", "aria-hidden": true },
        named !== undefined && h("s", null, faceOf(table, named)),
        faceOf(table, revealed[card]),
        stamp(right),
      ),
      spoken(rich("mindwar/story:turned", facts)),
    ];
  }
  /** @param {string} card */
  const laid = (card) =>
    h("li", { class: `of-${card}` }, turned.includes(card) ? faceUp(card) : picture(art("back")));
  return h("ul", { class: "six" }, cardsOf(house).map(laid));
}

/** So that the last two asks are always on show. Those that told nothing new do not count. @param {Table} table @param {number} place @param {number} most */
function earlier(table, place, most) {
  const shown = [];
  for (let at = place - 1; at >= 0 && shown.length < most; at--) {
    const event = table.view.events[at];
    if (event.type !== "ask" || table.quietRun(at)) continue;
    const ask = {
      key: at,
      from: event.seat,
      to: event.target,
      outcome: event.hit,
      back: event.hit,
      small: true,
    };
    const tip = explains(() => h("p", null, sentence(table, event)));
    const parts = [scene(table, ask, tile(event.card)), spoken(sentence(table, event))];
    shown.unshift(h("li", { key: at, ...tip }, parts));
  }
  return h("ol", { class: "earlier", "aria-label": say("mindwar/story:earlier") }, shown);
}

/** @param {Table} table */
function toss(table) {
  const team = teamOf(table.view.toss);
  const sides = [coin(team), coin(teamOf(table.view.toss + 1))];
  return [
    h("span", { class: "tossed", ...explains(() => aboutTeam(table, team)) }, sides),
    caption(table.gloss(rich("mindwar/story:toss", { team: teamName(team) }))),
  ];
}
