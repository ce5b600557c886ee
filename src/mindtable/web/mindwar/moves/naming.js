/** Naming a holder for each card of a House: in a Sneak Attack, and in Literature's claim. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { perCent } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { button, textButton } from "../../shell/ui/controls.js";
import { column, dataRow, dataTable, named, spoken } from "../../shell/ui/elements.js";
import { cardName, cardsOf } from "../cards/names.js";
import { heat } from "../notes/odds.js";
import { cardLabel } from "../table/tips.js";

/** @import { OddsReport, ReportedNaming } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** The names that your hand and notes settle. @param {Table} table @param {string} house @param {number[]} targets @returns {Record<string, number>} */
export const knownHolders = (table, house, targets) =>
  Object.fromEntries(
    cardsOf(house).flatMap((card) => {
      const seat = table.holder(card);
      return seat !== null && targets.includes(seat) ? [[card, seat]] : [];
    }),
  );

/** Why these names cannot all be right, if you know that. @param {Table} table @param {string} house @param {number[]} targets */
export function flaw(table, house, targets) {
  const { holders = {} } = table.draft;
  const cards = cardsOf(house);
  const astray = cards.find((card) => targets.every((seat) => table.lacks(seat, card)));
  if (astray && table.side(astray)) {
    const team = table.side(astray) === table.team ? "yours" : "theirs";
    const side = table.view.hand.includes(astray) ? "hand" : team;
    return say("mindwar/story:astray", { card: cardName(astray), side });
  }
  const wrong = cards.find((card) => card in holders && table.lacks(holders[card], card));
  if (!wrong) return null;
  return rich("mindwar/story:cannot-have", {
    name: named(table.nameOf(holders[wrong])),
    card: cardName(wrong),
  });
}

/** @param {OddsReport} odds @param {"claim" | "sneak"} type @param {string} house @returns {ReportedNaming | undefined} */
export const likeliestNames = (odds, type, house) =>
  odds[type === "claim" ? "split" : "sneak"][house];

/**
 * The chance of the names given. The odds hold only the likeliest six names, so for any others
 * this gives a ceiling, and offers those.
 * @param {Table} table
 * @param {"claim" | "sneak"} type
 * @param {string} house
 * @param {OddsReport} odds
 */
export function namingChance(table, type, house, odds) {
  const best = likeliestNames(odds, type, house);
  if (!best) return say("mindwar/story:no-names");
  const { holders = {} } = table.draft;
  const cards = cardsOf(house);
  const likeliest = perCent(best.chance);
  if (cards.every((card) => holders[card] === best.holders[card]))
    return rich("mindwar/story:names-right", { likeliest });
  const chances = cards.flatMap((card) => (card in holders ? odds.cards[card][holders[card]] : []));
  const doubts = chances.filter((chance) => chance < 1).length;
  // With one name in doubt, its chance is the chance of them all.
  const bound = doubts > 1 && !chances.includes(0) ? "ceiling" : "exact";
  const chance = perCent(Math.min(best.chance, ...chances));
  const given = chances.length === cards.length ? bound : "unfinished";
  function adopt() {
    table.change({ holders: best?.holders });
    focusOn(".sheet-foot .primary");
  }
  const use = textButton("Use them", adopt, "likeliest");
  return [rich("mindwar/story:names-chance", { given, chance, likeliest }), " ", use];
}

/** Six rows of cards by a column for each of `targets`. @param {Table} table @param {string} house @param {number[]} targets */
export function namingGrid(table, house, targets) {
  const { counts } = table.view;
  const { holders = {} } = table.draft;
  const cards = cardsOf(house);
  const unnamed = cards.filter((card) => !(card in holders));
  const odds = table.odds.now();

  /** @param {string[]} some @param {number} seat */
  const name = (some, seat) =>
    table.change({ holders: { ...holders, ...Object.fromEntries(some.map((it) => [it, seat])) } });
  /** @param {string} card @param {number} seat */
  function cell(card, seat) {
    const chance = odds?.cards[card][seat];
    const ruledOut = chance === 0 || table.lacks(seat, card);
    const likely = chance && chance < 1 ? `${perCent(chance)}%` : "";
    const holds = seat === table.view.seat ? "You hold" : `${table.nameOf(seat)} holds`;
    const radio = h("input", {
      type: "radio",
      name: card,
      value: seat,
      checked: holders[card] === seat,
      onChange: () => name([card], seat),
      "aria-label": `${holds} the ${cardName(card)}${ruledOut ? ", ruled out" : likely && `, ${likely}`}`,
    });
    const mark = holders[card] === seat ? "✓" : ruledOut ? "×" : "";
    const square = h(
      "span",
      { class: likely && heat(chance ?? 0), "aria-hidden": true },
      mark,
      likely && h("small", null, likely),
    );
    return h("td", null, h("label", { class: "pick" }, radio, square));
  }
  /** @param {number} seat */
  function tally(seat) {
    const given = cards.filter((card) => holders[card] === seat).length;
    const kind = classes("tally", given > counts[seat] && "bad");
    return h("td", { class: kind }, `${given} named,`, h("br", null), ` holds ${counts[seat]}`);
  }
  /** @param {number} seat */
  const rest = (seat) =>
    h(
      "td",
      null,
      button([spoken("All the rest to "), table.label(seat)], () => name(unnamed, seat), {
        id: `rest-${seat}`,
        off: !unnamed.length && "Every card has a name. Tap a square to change one.",
      }),
    );
  /** @param {string} card */
  const cells = (card) => targets.map((seat) => cell(card, seat));

  const heads = [column("Who holds"), targets.map((seat) => column(table.label(seat)))];
  return dataTable("grid naming", heads, [
    cards.map((card) => dataRow(cardLabel(table, card), cells(card))),
    dataRow(spoken("Count"), targets.map(tally)),
    dataRow("All the rest to…", targets.map(rest)),
  ]);
}
