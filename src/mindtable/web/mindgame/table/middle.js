/** The middle of the table: the latest turn, as a picture with a caption. */

import { classes, h } from "../../shell/lib/draw.js";
import { rich } from "../../shell/lib/words.js";
import { caption, faceOf, scene, stamp } from "../../shell/screen/felt.js";
import { button } from "../../shell/ui/controls.js";
import { back, byKind, kindMark, pileMark, small, token } from "../cards/cards.js";
import { targetsOf } from "./beats.js";
import { emblem, sockets } from "./seats.js";
import { sentenceOf } from "./sentences.js";
import { glyph, outcomeOf } from "./signs.js";
import { carries, isDiscount, leaves, sightsOf } from "./turns.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { AttackEvent, Fact, PlaceEvent, RevealEvent } from "../schema.js" */
/** @import { Watched } from "./beats.js" */
/** @import { Table } from "./state.js" */

/** Of different cards that you were shown. More need a sheet. */
export const MOST_LAID_OUT = 10;

/** @param {Table} table @param {Watched | undefined} turn */
export function middle(table, turn) {
  const { mover, seat, moves } = table.view;
  const dealt = { reader: mover === seat ? "mover" : "none", mover: table.who(mover) };
  if (!turn) return !moves && caption(rich("mindgame/table:dealt", dealt));
  const { move, number } = turn;
  const picture =
    move?.type === "reveal"
      ? revelation(table, turn, move)
      : move && "pay" in move
        ? action(table, turn, move)
        : meditation(table, turn);
  // While beats play, a tap only skips them.
  const open = () => table.beats.current || table.open({ turns: [number] });
  return button([picture, caption(words(table, turn))], open, {
    id: "latest",
    kind: classes("mg-latest", move?.type === "reveal" && "mg-revealing"),
  });
}

/** What is happening. Afterwards, the one thing that came of an Attack, or else the move. @param {Table} table @param {Watched} turn */
function words(table, { played, facts, move, open }) {
  const { event, turned, facts: latest } = played[played.length - 1];
  if (turned !== undefined) return rich("mindgame/story:revealing", table.parties(event, null));
  /** @param {Fact} it */
  const tells = (it) => carries(it) || (it.cause && it.fact !== "moved" && it.fact !== "lacked");
  const deeds = facts.filter((it) => tells(it) && it.fact !== "named" && it.fact !== "seen");
  const effects = move?.type !== "attack" ? [] : deeds.length ? deeds : facts.filter(tells);
  const isUnderWay = table.beats.current || (open && move?.type === "attack");
  const [fact] = isUnderWay
    ? latest.filter((it) => tells(it) || isDiscount(it))
    : effects.filter((it) => effects.length === 1 || ("how" in it && it.how === "reflect"));
  const told = fact && sentenceOf(table, event, fact);
  return (told || (move && sentenceOf(table, move)) || sentenceOf(table, event, facts[0]) || [])[0];
}

/** @param {Table} table @param {Watched} turn @param {AttackEvent | PlaceEvent} move */
function action(table, turn, move) {
  const { facts, seat, number } = turn;
  const card = table.card(move.card);
  const targets = targetsOf(table, move);
  const to = move.type === "attack" && targets[0] === seat ? [] : targets;
  const guards = facts.flatMap((it) => (it.fact === "guarded" && it.how !== "skip" ? it : []));
  const [guard] = to.length === 1 ? guards : [];
  const isOver = !turn.open && !table.beats.current;
  const outcome = move.type === "place" ? null : outcomeOf(facts);
  // Until it is over, a later step may yet succeed.
  const verdict = guard ? false : outcome || isOver ? outcome : null;
  const isTurned = guards.some((it) => it.how === "reflect");
  const sign = glyph(isTurned ? "reflected" : "guarded");
  const what = [
    small(card),
    move.type === "place" && glyph("placed"),
    move.discount && h("span", { class: "mg-flashed" }, token(table.card(move.discount))),
    guard && h("span", { class: "mg-guard" }, token(table.card(guard.cause)), sign),
    isTurned && h("i", { class: "mg-rebound" }),
  ];
  return [
    scene(table, { key: number, from: seat, to, outcome: verdict }, what),
    beneath(names(table, turn) || sights(table, facts)),
  ];
}

/** @param {Content} content */
const beneath = (content) => h("span", { class: "mg-beneath", "aria-hidden": true }, content);

/** Each with its hit or miss, once it has been answered. @param {Table} table @param {Watched} turn */
function names(table, { facts }) {
  const waiting = table.beats.current?.facts[0];
  const said = facts.flatMap((fact, n) => {
    if (fact.fact !== "named" || !fact.cards.length) return [];
    const [name] = fact.cards;
    const isHit = facts.slice(n).some((it) => carries(it) && it.cards?.includes(name));
    const outcome = fact === waiting ? null : isHit;
    const kind = classes("mg-name", outcome === false && "mg-missed");
    return h("span", { class: kind }, token(table.card(name)), stamp(outcome));
  });
  return said.length > 0 && said;
}

/** The cards that you were last shown, unless some have moved since. @param {Table} table @param {Fact[]} facts */
function sights(table, facts) {
  const all = sightsOf(facts, table.view.seat);
  const [last] = all.slice(-1);
  if (!last || facts.slice(facts.indexOf(last)).some(carries)) return false;
  const ids = all.flatMap((it) => (it.owner === last.owner && it.cards) || []);
  const cards = [...new Set(ids)].map(table.card).sort(byKind).slice(0, MOST_LAID_OUT);
  const owner = last.owner !== null && faceOf(table, last.owner);
  return h("span", { class: "mg-pill" }, owner, glyph("seen"), cards.map(token));
}

/** With each card that it drew or stored. Set-up, and a turn sat out, are drawn here too. @param {Table} table @param {Watched} turn */
function meditation(table, turn) {
  const { facts, seat, number, move } = turn;
  const steps = facts.map((it) => {
    if (it.fact !== "moved" || it.receiver !== seat || !it.count || leaves(it)) return null;
    const card = it.cards ? token(table.card(it.cards[0])) : back();
    const isStored = it.to === "memory";
    const mark =
      isStored || it.from === "memory" ? pileMark("memory") : it.from === "chi" && kindMark("chi");
    const label = h("b", null, isStored ? "↓" : `+${it.count}`, mark);
    return h("span", { class: "mg-step" }, card, label);
  });
  const cause = facts.find((it) => it.cause)?.cause;
  const what = !move && cause ? small(table.card(cause)) : emblem(table, turn);
  return [scene(table, { key: number, from: seat }, what), beneath(sights(table, facts) || steps)];
}

/** @param {Table} table @param {Watched} turn @param {RevealEvent} move */
function revelation(table, { played, seat, number }, move) {
  const { hand, memory, needed = table.view.needed, won, clash } = move;
  const { turned } = played[played.length - 1];
  const held = table.affinities([...hand, ...memory]);
  const isSettled = turned === undefined;
  const what = turned ? small(table.card(held[turned - 1])) : glyph("gem");
  return [
    scene(table, { key: `${number} ${turned}`, from: seat, outcome: isSettled ? won : null }, what),
    beneath(sockets(table, held.slice(0, turned), needed, isSettled && clash)),
  ];
}
