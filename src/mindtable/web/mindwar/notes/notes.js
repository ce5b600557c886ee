/** The grid of an *assisted* table: what your seat can deduce, and the odds of the rest. */

import { h, update } from "../../shell/lib/draw.js";
import { perCent } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { button } from "../../shell/ui/controls.js";
import { column, dataRow, dataTable, note, spoken } from "../../shell/ui/elements.js";
import { tipAnchor, toggleTip } from "../../shell/ui/tips.js";
import { cardName, cardsOf, houseName, houseOf } from "../cards/names.js";
import { crest, outline } from "../cards/pictures.js";
import { cardTip, whyWon } from "../table/tips.js";
import { explanation } from "./explanations.js";
import { heat } from "./odds.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { OddsReport } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {Table} table */
function houseInFocus(table) {
  const { events, houses, hand } = table.view;
  const last = events[events.length - 1];
  const cards = [last?.type === "ask" && last.card, ...hand];
  // The grid holds still under the keyboard, and under an explanation that is being read.
  const held = document.activeElement?.closest(".deduced, .house-tabs, .notes-aid") && table.noted;
  const explained = tipAnchor()?.getAttribute("data-house");
  const wishes = [
    explained,
    table.studied,
    held,
    table.opened,
    ...cards.map((card) => card && houseOf(card)),
    ...table.houses,
  ];
  return wishes.find((house) => house && !houses[house]);
}

/** @param {Table} table */
export function notes(table) {
  const house = houseInFocus(table);
  table.noted = house || undefined;
  if (!house) return note("No cards are left in play.");
  const odds = table.odds.now();
  const shows = table.odds.offered ? "odds" : "certainties";
  const tabs = table.houses.map((option) => tab(table, option, option === house, odds));
  return [
    note(table.odds.excuse || say("mindwar/story:tabs-key", { shows })),
    h("div", { class: "house-tabs" }, tabs),
    grid(table, house, odds),
    note(say("mindwar/story:grid-key", { shows })),
    table.odds.latest?.approximate && note(say("mindwar/story:rough")),
  ];
}

/** @param {Table} table @param {string} house @param {boolean} chosen @param {OddsReport | null} odds */
function tab(table, house, chosen, odds) {
  const won = Boolean(table.view.houses[house]);
  const placed = cardsOf(house).filter((card) => table.holder(card) !== null).length;
  const study = () => update(table, { studied: table.studied === house ? null : house });
  const facts = won
    ? table.fate(house)
    : [
        `${placed}/6`,
        spoken(" placed"),
        odds && h("b", null, spoken(", all with your team: "), `${perCent(odds.claim[house])}%`),
      ];
  const label = [
    crest(house),
    spoken(`${houseName(house)}, `),
    h("span", { class: "facts" }, facts),
  ];
  return button(label, study, {
    id: house,
    off: won && whyWon(table, house),
    "aria-pressed": chosen,
  });
}

/** @param {Table} table @param {string} house @param {OddsReport | null} odds */
function grid(table, house, odds) {
  const holds = table.notes?.holds[house] ?? [];
  const rows = table.seats.map((_, seat) => {
    const inHouse = holds.includes(seat) && [crest(house), spoken("holds at least one")];
    return dataRow(
      h("span", { class: "row" }, table.label(seat), inHouse),
      cardsOf(house).map((card) => cell(table, card, seat, odds?.cards[card][seat])),
    );
  });
  const heads = cardsOf(house).map((card) =>
    column([outline(card), spoken(cardName(card))], cardTip(table, card)),
  );
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => arrowKeys(event, table.cursor);
  return dataTable("grid deduced", [column(houseName(house)), heads], rows, { onKeyDown });
}

/** @param {Table} table @param {string} card @param {number} seat @param {number} [chance] */
function cell(table, card, seat, chance) {
  /** @param {string} kind @param {Content[]} content */
  const square = (kind, ...content) =>
    h("td", { class: kind }, table.odds.offered ? whyButton(table, card, seat, content) : content);
  /** @param {string} kind @param {string} mark @param {string} words */
  const marked = (kind, mark, words) =>
    square(kind, h("span", { "aria-hidden": true }, mark), spoken(words));
  if (chance === 0 || table.lacks(seat, card)) return marked("lacks", "–", "lacks it");
  if (chance === 1 || table.holder(card) === seat) return marked("has", "✓", "has it");
  if (chance === undefined) return marked("may", "?", "may have it");
  return square(`chance ${heat(chance)}`, perCent(chance), h("small", null, "%"));
}

/** @param {Table} table @param {string} card @param {number} seat @param {Content} content */
function whyButton(table, card, seat, content) {
  const house = houseOf(card);
  const place = `${seat}-${cardsOf(house).indexOf(card)}`;
  /** @param {Event} event */
  const onClick = ({ currentTarget }) =>
    toggleTip(/** @type {Element} */ (currentTarget), explanation(table, card, seat));
  const onFocus = () => update(table, { cursor: place });
  const tabIndex = place === table.cursor ? 0 : -1;
  return h(
    "button",
    { type: "button", "data-house": house, "data-place": place, tabIndex, onClick, onFocus },
    spoken(`${table.nameOf(seat)}, ${cardName(card)}: `),
    content,
  );
}

/** @param {KeyboardEvent} event @param {string} cursor */
function arrowKeys(event, cursor) {
  const step = ARROWS[event.key];
  if (!step) return;
  const place = cursor.split("-").map((at, n) => Number(at) + step[n]);
  const body = /** @type {Element} */ (event.currentTarget);
  const next = body.querySelector(`[data-place="${place.join("-")}"]`);
  if (next instanceof HTMLElement) next.focus();
  event.preventDefault();
}
