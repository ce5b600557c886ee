/** Turns as sentences. Each names only the cards that this seat was shown. */

import { h } from "../../shell/lib/draw.js";
import { capital, listed, plural } from "../../shell/lib/text.js";
import { affinities, cardName, cardNames, hitsAll, tally } from "../cards/cards.js";
import { clashNames } from "../rules/terms.js";
import { gist } from "./deeds.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { AttackEvent, GameEvent, Payment, PlaceEvent, RevealEvent } from "../schema.js" */
/** @import { Table } from "./state.js" */
/** @import { Turn } from "./turns.js" */

/** As plain text, for a button or a menu. @param {Table} table @param {string[]} ids */
export const cardSum = (table, ids) =>
  tally(ids)
    .map(([id, copies]) => table.card(id).name + (copies > 1 ? ` ×${copies}` : ""))
    .join(" + ");

/**
 * @param {Table} table
 * @param {Turn} turn
 * @param {number | null} [victim] to tell only what befell that seat
 * @returns {Content}
 */
export function sentence(table, turn, victim = null) {
  const [first] = turn.events;
  const mover = table.mover(first);
  if (first.type === "draw") {
    const card = first.card ? cardName(table, first.card) : "a sixth card";
    return [mover, " drew ", card, ` from the ${capital(first.stack)} Stack.`];
  }
  if (first.type === "store" && !turn.round) {
    const their = turn.seat === table.view.seat ? "your" : "their";
    return first.card
      ? [mover, ` started ${their} Memory with `, cardName(table, first.card), "."]
      : [mover, " started their Memory."];
  }
  if (first.type === "place") return [mover, " placed ", played(table, first, "in front of"), "."];
  if (first.type === "reveal") return [mover, " made a Revelation", verdict(table, first)];
  const deeds = gist(table, turn, victim);
  if (first.type === "attack") {
    const told = deeds.length > 0 && [": ", listed(deeds, ", and ")];
    return [mover, " played ", played(table, first, "on"), told, "."];
  }
  const steps = victim === null ? turn.events.flatMap((it) => meditationSteps(table, it)) : [];
  const all = [...steps, ...deeds];
  return [
    mover,
    " meditated",
    all.length ? ": " : "",
    listed(all, deeds.length ? ", and " : " and "),
    ".",
  ];
}

/** @param {Table} table @param {PlaceEvent | AttackEvent} event @param {string} where */
function played(table, { seat, card, target }, where) {
  const self = seat === table.view.seat ? "yourself" : "themselves";
  const whom = target === seat ? self : table.who(target, "you");
  const it = table.card(card);
  if (it.kind === "attack" && it.target === "self") return cardName(table, card);
  return [cardName(table, card), ` ${where} `, hitsAll(it) ? "every rival" : whom];
}

/** @param {Table} table @param {RevealEvent} event */
function verdict(table, { won, held, clash }) {
  if (won) return [` with ${affinities(held)}, and `, h("b", { class: "good" }, "won"), "."];
  const why = clash
    ? Object.values(clashNames(table.view.rules)).join(" clashes with ")
    : `${held} of ${affinities(table.view.needed)}`;
  return [", and ", h("b", { class: "bad" }, "failed"), `: ${why}.`];
}

/** @param {Table} table @param {GameEvent} event @returns {Content[]} */
function meditationSteps(table, event) {
  const their = event.seat === table.view.seat ? "your" : "their";
  /** @param {string | null} card */
  const stored = (card) => ["stored ", card ? cardName(table, card) : "a card"];
  if (event.type === "meditate") {
    const unseen = event.count > 1 ? plural(event.count, "Chi card") : "Chi";
    return [["drew ", event.cards ? cardNames(table, event.cards) : unseen]];
  }
  if (event.type === "store") return event.stored ? [stored(event.card)] : [];
  if (event.type === "pick") {
    const kept = event.outcomes[0].cards;
    return [["kept ", kept ? cardNames(table, kept) : "one"]];
  }
  if (event.type !== "pickup") return [];
  if (event.count > 1) return [`saw ${event.count} Inspiration cards`];
  const from = event.source === "inspiration" ? "Inspiration" : `${their} Memory`;
  const card = event.cards ? cardNames(table, event.cards) : "a card";
  const taken =
    event.source === "being"
      ? [`picked up ${their} Being (`, card, ")"]
      : ["took ", card, ` from ${from}`];
  return event.stored ? [taken, stored(event.store)] : [taken];
}

/** A turn in two or three words, for its player's seat. @param {Table} table @param {Turn} turn */
export function caption(table, { events: [first], round }) {
  if (first.type === "draw") return `Drew ${capital(first.stack)}`;
  if (first.type === "reveal") return `Revealed ${first.held} of ${table.view.needed}`;
  if (first.type !== "place" && first.type !== "attack") return round ? "Meditated" : "Ready";
  const name = h("bdi", null, table.card(first.card).name);
  if (hitsAll(table.card(first.card))) return [name, " on all"];
  if (first.target === first.seat) return [first.type === "place" ? "Placed " : "Played ", name];
  return [name, " on ", table.who(first.target, "you")];
}

/** How a Being or an Attack was paid for. @param {Table} table @param {Payment} payment */
export const receipt = (table, { pay, discount }) => [
  "Paid ",
  pay.length ? cardNames(table, pay) : "no Chi",
  discount && [", showing ", cardName(table, discount)],
  ".",
];
