/** The memory aids: the log of every move, and the grid of what your seat can deduce. */

import { button, spoken } from "../shell/controls.js";
import { classes, h, redraw } from "../shell/draw.js";
import { cardTip } from "./about.js";
import { illustration } from "./board.js";
import { cardName, cardsOf, crest, houseName, houseOf, outline } from "./cards.js";
import { whyWon } from "./reasons.js";
import { sentence } from "./words.js";

/** @typedef {import("./table.js").Table} Table */

/** The House that the player chose to study; until then the grid follows the asks. @type {string | null} */
let studied = null;

/** Newest first. @param {Table} table */
export function log(table) {
  const { events } = table.view;
  const [from, to] = table.live.missed ?? [0, 0];
  const rows = events.map((event, n) =>
    h(
      "li",
      { key: n, class: classes(from <= n && n < to && "missed") },
      h("small", null, n + 1),
      illustration(table, event),
      h("span", null, sentence(table, event)),
    ),
  );
  return rows.length
    ? h("ol", { class: "log" }, rows.reverse())
    : h("p", { class: "help" }, "No moves yet.");
}

/** @param {Table} table */
function houseInFocus(table) {
  const { events, houses, hand } = table.view;
  const last = events[events.length - 1];
  const cards = [table.draft.card, last?.type === "ask" && last.card, ...hand];
  const wishes = [studied, ...cards.map((card) => card && houseOf(card)), ...table.houses];
  return wishes.find((house) => house && !houses[house]);
}

/** @param {Table} table */
export function notes(table) {
  const house = houseInFocus(table);
  if (!house) return h("p", { class: "help" }, "No cards are left in play.");

  /** @param {string} option */
  function tab(option) {
    const won = Boolean(table.view.houses[option]);
    const placed = cardsOf(option).filter((card) => table.holder(card) !== null).length;
    function study() {
      studied = studied === option ? null : option;
      redraw();
    }
    const label = [
      crest(option),
      spoken(`${houseName(option)}, `),
      won ? table.fate(option) : `${placed}/6`,
    ];
    return button([label, !won && spoken(" placed")], study, {
      off: won && whyWon(table, option),
      "aria-pressed": option === house,
    });
  }
  /** @param {string} card @param {number} seat */
  function cell(card, seat) {
    const may = table.places(card)?.includes(seat);
    const [kind, mark, words] = !may
      ? ["lacks", "–", "lacks it"]
      : table.holder(card) === seat
        ? ["has", "✓", "has it"]
        : ["may", "?", "may have it"];
    return h("td", { class: kind }, h("span", { "aria-hidden": true }, mark), spoken(words));
  }
  const holds = table.notes?.holds[house] ?? [];
  const rows = table.seats.map((_, seat) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        h(
          "span",
          { class: "row" },
          table.who(seat),
          holds.includes(seat) && [crest(house), spoken("holds at least one")],
        ),
      ),
      cardsOf(house).map((card) => cell(card, seat)),
    ),
  );
  const ranks = cardsOf(house).map((card) =>
    h("th", { scope: "col", ...cardTip(table, card) }, outline(card), spoken(cardName(card))),
  );
  return [
    h("div", { class: "house-tabs" }, table.houses.map(tab)),
    h(
      "table",
      { class: "grid deduced" },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, houseName(house)), ranks)),
      h("tbody", null, rows),
    ),
    h("p", { class: "help" }, "✓ has it, ? may have it, – lacks it. A crest: holds at least one."),
  ];
}
