/** Which cards travel where after a move. A card that this seat was not shown flies face down. */

import { fly } from "../../shell/screen/motion.js";
import { art } from "../cards/cards.js";

/** @import { GameEvent } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @typedef {{card: string | null, from: string, to: string}} Flight */

const STAGGER_MS = 220;
const MOST_FLIGHTS = 7;

/** @param {Table} table @param {GameEvent} event */
export function animate(table, event) {
  flights(table, event)
    .filter(({ from, to }) => from !== to)
    .slice(0, MOST_FLIGHTS)
    .forEach(({ card, from, to }, n) => {
      fly(art(card ? table.card(card).emblem : "back"), from, to, STAGGER_MS * n);
    });
}

/** @param {Table} table @param {GameEvent} event @returns {Flight[]} */
function flights(table, event) {
  /** @param {number} seat @param {string} pile */
  function place(seat, pile) {
    if (pile === "chi" || pile === "inspiration") return `#mg-${pile}-stack`;
    return seat === table.view.seat && pile !== "being" ? `#mg-${pile}` : `#mg-seat-${seat}`;
  }
  /** @param {{count: number, cards: string[] | null}} moved @param {string} from @param {string} to */
  const some = ({ count, cards }, from, to) =>
    Array.from({ length: count }, (_, n) => ({ card: cards?.[n] ?? null, from, to }));
  const { seat } = event;
  const hand = place(seat, "hand");

  if (event.type === "reveal") return [];
  if (event.type === "draw")
    return [{ card: event.card, from: place(seat, event.stack), to: hand }];
  if (event.type === "meditate") return some(event, place(seat, "chi"), hand);
  if (event.type === "pickup")
    return event.count > 1 ? [] : some(event, place(seat, event.source), hand);
  if (event.type === "store") {
    return event.stored ? [{ card: event.card, from: hand, to: place(seat, "memory") }] : [];
  }
  const { target } = event;
  const played =
    event.type === "pick"
      ? []
      : [
          ...event.pay.map((card) => ({ card, from: hand, to: place(seat, "chi") })),
          { card: event.card, from: hand, to: place(target, "being") },
        ];
  const moved = (event.type === "place" ? [] : event.outcomes).flatMap((outcome) => {
    const { owner, by } = outcome;
    const [actor, other] = by === null ? [seat, target] : [by, seat];
    const gone = place(owner, outcome.chi ? "chi" : "inspiration");
    const to = {
      take: place(actor, "hand"),
      hit: place(actor, "hand"),
      keep: hand,
      give: place(other, "hand"),
      draw: place(owner, "hand"),
      sink: place(owner, "memory"),
      bury: gone,
      block: gone,
      reflect: gone,
      expire: gone,
      swap: place(owner === actor ? other : actor, "being"),
    }[/** @type {string} */ (outcome.do)];
    return to ? some(outcome, place(owner, outcome.from), to) : [];
  });
  return [...played, ...moved];
}
