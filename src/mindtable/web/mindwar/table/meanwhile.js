/** What the asks since your last miss leave true, as cards that lie by the seats. */

import { classes, h } from "../../shell/lib/draw.js";
import { rich } from "../../shell/lib/words.js";
import { stamp } from "../../shell/screen/felt.js";
import { explains } from "../../shell/ui/tips.js";
import { cardName, houseOf } from "../cards/names.js";
import { tile } from "../cards/pictures.js";

/** @import { AskEvent } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** A seat has taken a card, or asked for it in vain; or you have lost it. @typedef {{seat: number, card: string, how: "has" | "lacks" | "lost"}} Mark */

/** Whoever has no turns to count from sees about once round the table. */
const ONLOOKED = 12;

/** What matters most to you first. A *classic* table keeps only your own losses. @param {Table} table @returns {Mark[]} */
export function marksOf(table) {
  const { events, seat: mine, hand, houses, counts } = table.shown;
  const asks = events.filter((event) => event.type === "ask");
  const ended = asks.map((ask) => ask.seat === mine && !ask.hit).lastIndexOf(true);
  const since = asks
    .slice(mine === null ? -ONLOOKED : ended + 1)
    .filter((ask) => !houses[houseOf(ask.card)]);
  /** @param {(ask: AskEvent) => unknown} counts @returns {Mark["card"][]} newest first */
  const cards = (counts) => [
    ...new Set(
      since
        .filter(counts)
        .map((ask) => ask.card)
        .reverse(),
    ),
  ];
  const lost = cards((ask) => ask.hit && ask.target === mine && !hand.includes(ask.card));
  /** @type {Mark[]} */
  const losses = lost.map((card) => ({ seat: mine ?? 0, card, how: "lost" }));
  if (table.now.memory === "classic") return losses;

  const holders = new Map(since.filter((ask) => ask.hit).map((ask) => [ask.card, ask.seat]));
  /** @type {Mark[]} */
  const marks = counts.flatMap((count, seat) => {
    const own = cards((ask) => ask.seat === seat && seat !== mine && count);
    return own.flatMap((card) => {
      const holder = holders.get(card);
      if (holder !== undefined && holder !== seat) return [];
      return { seat, card, how: holder === seat ? "has" : "lacks" };
    });
  });
  const held = hand.map(houseOf);
  /** @param {Mark} mark */
  const weight = ({ card, how }) =>
    4 * Number(lost.includes(card)) +
    2 * Number(held.includes(houseOf(card))) +
    Number(how === "has");
  return [...losses, ...marks.sort((a, b) => weight(b) - weight(a))];
}

/** @param {Table} table @param {Mark} mark */
export const markInWords = (table, { seat, card, how }) =>
  rich("mindwar/story:mark", { how, name: table.who(seat), card: cardName(card) });

/** @param {Table} table @param {Mark} mark */
export function markTile(table, mark) {
  const { card, how } = mark;
  const tip = explains(() => h("p", null, markInWords(table, mark)));
  return h(
    "span",
    { key: card, class: classes("token", how), "data-card": card, ...tip },
    tile(card),
    how === "lacks" && stamp(false),
  );
}
