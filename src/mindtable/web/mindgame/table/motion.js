/** Which cards travel where after a move. A card that this seat was not shown flies face down. */

import { fly } from "../../shell/screen/motion.js";
import { art } from "../cards/cards.js";

/** @import { GameEvent, Moved } from "../schema.js" */
/** @import { Table } from "./state.js" */

const STAGGER_MS = 220;
const MOST_FLIGHTS = 7;

/** @param {Table} table @param {GameEvent} event */
export function animate(table, event) {
  event.facts
    .flatMap((fact) => (fact.fact === "moved" ? flights(table, event, fact) : []))
    .filter(({ from, to }) => from !== to)
    .slice(0, MOST_FLIGHTS)
    .forEach(({ card, from, to }, n) => {
      fly(art(card ? table.card(card).emblem : "back"), from, to, STAGGER_MS * n);
    });
}

/** An Attack flies at its target, and does not fly back. @param {Table} table @param {GameEvent} event @param {Moved} fact */
function flights(table, event, { owner, from, receiver, to, count, cards, chi = 0 }) {
  /** @param {number | null} seat @param {string} pile */
  function place(seat, pile) {
    if (seat === null) return `#mg-${pile}-stack`;
    const isLaidOut = seat === table.view.seat && (pile === "hand" || pile === "memory");
    return isLaidOut ? `#mg-${pile}` : `#mg-seat-${seat}`;
  }
  const goal = to === "play" && "target" in event ? event.target : receiver;
  return Array.from({ length: from === "play" ? 0 : count }, (_, n) => {
    const card = cards?.[n];
    const isChi = card ? table.card(card).kind === "chi" : n < chi;
    const stack = isChi ? "chi" : "inspiration";
    return { card, from: place(owner, from), to: place(goal, to === "stack" ? stack : to) };
  });
}
