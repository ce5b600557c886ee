/** Your hand, in a fan for each House. On your turn, a tap on one offers the cards that it lacks. */

import { classes, h, isWide } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { faceOf } from "../../shell/screen/felt.js";
import { fitted } from "../../shell/screen/layout.js";
import { toggleTip } from "../../shell/ui/tips.js";
import { cardsOf, houseName, rankName } from "../cards/names.js";
import { face } from "../cards/pictures.js";
import { lacking, openHouse } from "../moves/ask.js";
import { lit } from "./counsel.js";
import { aboutHouse } from "./tips.js";

/** @import { Table } from "./state.js" */

/** How much of a covered card must show, for its rank. */
const PEEK = 0.36;
/** And how much does, where there is room. */
const ROOMY_PEEK = 0.65;
/** In card widths, the most that one row holds before two give larger cards: on a short phone, and a tall. */
const ONE_ROW = { short: 8, tall: 6 };
/** In a longer row, only shreds of the covered cards' names would show. */
const NAMED_ROW = 8.5;

/** In card widths. @param {string[][]} fans */
const widthOf = (fans, peek = PEEK) =>
  fans.reduce((sum, fan) => sum + 1.14 + peek * (fan.length - 1), 0);

/** @param {string[][][]} rows */
const widest = (rows, peek = PEEK) => Math.max(1, ...rows.map((row) => widthOf(row, peek)));

/** As even as may be. @param {string[][]} fans */
function rowsOf(fans) {
  if (isWide() || widthOf(fans, ROOMY_PEEK) <= ONE_ROW[innerHeight < 700 ? "short" : "tall"])
    return [fans];
  const splits = fans.map((_, at) => [fans.slice(0, at), fans.slice(at)]);
  return splits.sort((a, b) => widest(a) - widest(b))[0];
}

/** @param {Table} table */
export function hand(table) {
  const { hand: cards } = table.shown;
  const byHouse = table.houses.map((house) => cardsOf(house).filter((it) => cards.includes(it)));
  const rows = rowsOf(byHouse.filter((fan) => fan.length));
  /** @param {string[]} fan */
  const laid = (fan) => houseFan(table, table.houses[byHouse.indexOf(fan)], fan);
  return h(
    "section",
    {
      class: classes("hand", !isWide() && widest(rows, ROOMY_PEEK) > NAMED_ROW && "tight"),
      ref: fitted,
      style: {
        "--wide": widest(rows),
        "--roomy": widest(rows, ROOMY_PEEK),
        "--peek": PEEK,
        "--rows": rows.length,
      },
      "data-id": "hand",
      "aria-label": say("mindwar/story:your-hand"),
    },
    rows.map((row) => h("div", null, row.map(laid))),
  );
}

/** @param {Table} table @param {string} house @param {string[]} cards */
function houseFan(table, house, cards) {
  const askable = lacking(table, house).length > 0;
  const open = askable && table.opened === house;
  const holders = cardsOf(house).flatMap((card) =>
    table.view.hand.includes(card) ? [] : (table.holder(card) ?? []),
  );
  /** @param {Event} event */
  const onClick = ({ currentTarget }) =>
    askable
      ? openHouse(table, open ? undefined : house)
      : toggleTip(/** @type {Element} */ (currentTarget), () => aboutHouse(table, house));
  const ranks = listed(cards.map(rankName)).join("");
  return h(
    "button",
    {
      key: house,
      type: "button",
      id: `hand-${house}`,
      class: classes("house", askable && "askable", lit(table, "house", house)),
      style: { "--cards": cards.length },
      "aria-label": say("mindwar/story:fan", { house: houseName(house), ranks }),
      "aria-pressed": askable ? open : undefined,
      "data-next": askable ? "" : undefined,
      onClick,
    },
    cards.map((card, n) =>
      h(
        "span",
        {
          key: card,
          class: classes("held", lit(table, "cards", card)),
          "data-card": card,
          style: { "--n": n },
        },
        face(card),
      ),
    ),
    h(
      "span",
      { class: "sighted" },
      [...new Set(holders)].map((seat) => faceOf(table, seat)),
    ),
  );
}
