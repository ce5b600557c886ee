/** A card's three sizes: a token, a small card, and a whole face with its text. */

import { artAddress } from "../../shell/lib/addresses.js";
import { classes, h } from "../../shell/lib/draw.js";
import { photoAddress } from "../../shell/lib/sets.js";
import { listed } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { button } from "../../shell/ui/controls.js";
import { icon, listItems, namedInBold, picture, spoken } from "../../shell/ui/elements.js";
import { tellingEnd } from "../../shell/ui/labels.js";
import { explains } from "../../shell/ui/tips.js";
import { wordsOf } from "./wording.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { ButtonOptions } from "../../shell/ui/controls.js" */
/** @import { Card, Kind } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** The letters that fit across a small card. */
const ONE_LINE = 9;

/** In the order that a Hand is laid out. @type {Record<Kind, {one: string, many: string}>} */
export const KINDS = {
  affinity: { one: "Affinity", many: "Affinities" },
  chi: { one: "Chi", many: "Chi" },
  attack: { one: "Attack", many: "Attacks" },
  being: { one: "Being", many: "Beings" },
};
export const KIND_ORDER = /** @type {Kind[]} */ (Object.keys(KINDS));

/** @param {Card} a @param {Card} b */
export const byKind = (a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind);

/** @param {number} count @param {Kind} kind */
export const counted = (count, kind) => say("mindgame/rules:counted", { count, kind });

/** Each different item, with how many there are. @template T @param {T[]} items */
export function tally(items) {
  /** @type {Map<T, number>} */
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts];
}

/** `items` less one of each of `gone`. @param {string[]} items @param {string[]} gone */
export function without(items, gone) {
  const rest = [...items];
  for (const item of gone) if (rest.includes(item)) rest.splice(rest.indexOf(item), 1);
  return rest;
}

/** The class that colours a seat. @param {number} seat */
export const hue = (seat) => `mg-hue-${seat}`;

/** @param {string} name */
export const art = (name) => artAddress("mind-game", name);

export const back = () => picture(art("back"), "mg-back");

/** @param {Kind} kind */
export const kindMark = (kind) =>
  h("span", { class: "stencil mg-mark", style: { "--stencil": `url("${art(`kind-${kind}`)}")` } });

const PILE_PATHS = {
  hand: "M7.5 2.6l6 1.6-2.6 9.7-6-1.6zM6.7 3.3L1.6 4.7l2.5 9.2 2.4-.6",
  memory: "M8 2l6 3-6 3-6-3zM2 8l6 3 6-3M2 11l6 3 6-3",
};

/** @param {"hand" | "memory"} pile */
export const pileMark = (pile) => icon(16, PILE_PATHS[pile], "mg-pile-mark");

/** Attributes that make a card's name or picture give its text on a tap. @param {Card} card */
export const explainsCard = (card) => explains(() => summary(card));

/** @param {Card} card */
export const aimOf = (card) => (card.kind === "attack" ? card.target : "any");

/** @param {Table} table @param {string} id */
export const cardName = (table, id) =>
  h("b", explainsCard(table.card(id)), h("bdi", null, table.card(id).name));

/** @param {Table} table @param {string[]} ids */
export const cardNames = (table, ids) =>
  listed(
    tally(ids.map(table.card).sort(byKind)).map(([card, copies]) => [
      cardName(table, card.id),
      copies > 1 && ` ×${copies}`,
    ]),
  );

/** As plain text, for a button or a menu. @param {Table} table @param {string[]} ids */
export const cardSum = (table, ids) =>
  tally(ids)
    .map(([id, copies]) => table.card(id).name + (copies > 1 ? ` ×${copies}` : ""))
    .join(" + ");

/** For a place that may be too narrow. @param {Card & {parting?: number}} card */
export const label = (card) => tellingEnd(card.name ?? "", card.parting);

/** The emblem shows through until a designer's picture comes, and stays if it does not. @param {Card} card @param {string} [kind] @param {object} [attributes] */
function cardPicture({ emblem, photo }, kind, attributes) {
  const plain = art(emblem || "back");
  if (!photo) return picture(plain, kind, "", attributes);
  /** @param {{currentTarget: HTMLImageElement}} event */
  function onError({ currentTarget: image }) {
    if (image.src !== plain) image.src = plain;
  }
  const style = { background: `url("${plain}") center / cover` };
  return picture(photoAddress(photo), kind, "", { key: photo, style, onError, ...attributes });
}

/** @param {Card} card @returns {Content} */
export const token = (card) => cardPicture(card, `mg-token mg-${card.kind}`, explainsCard(card));

/** @param {Card} card */
const costGem = (card) =>
  "cost" in card && h("span", { class: "mg-cost" }, spoken(", costs "), card.cost);

/** @param {Card} card @param {number} [copies] */
const smallParts = (card, copies = 1) => [
  cardPicture(card),
  h(
    "span",
    { class: "mg-plate stacked" },
    h("bdi", { class: classes(card.name?.length > ONE_LINE && "mg-long") }, label(card)),
  ),
  costGem(card),
  copies > 1 && h("span", { class: "mg-copies" }, spoken(", "), `×${copies}`),
];

/** @param {Card} card */
export const small = (card) =>
  h("span", { class: `mg-card mg-${card.kind}`, ...explainsCard(card) }, smallParts(card));

/**
 * A small card that can be tapped.
 * @param {Card} card
 * @param {() => unknown} act
 * @param {{copies?: number, state?: unknown, flag?: Content} & ButtonOptions} [options]
 */
export const cardButton = (card, act, { copies, state, flag, ...attributes } = {}) =>
  button(
    [smallParts(card, copies), flag && h("span", { class: "mg-flag" }, spoken(", "), flag)],
    act,
    {
      kind: classes("mg-card", `mg-${card.kind}`, state),
      title: card.text,
      "data-card": card.id,
      ...attributes,
    },
  );

/** Small cards side by side. @param {Content[]} cards @param {string} [kind] @param {"ul" | "ol"} [tag] */
export const cardList = (cards, kind, tag = "ul") =>
  h(tag, { class: classes("mg-cards", kind) }, listItems(cards));

/**
 * @param {Card} card it may be half made
 * @param {{scrolls?: boolean, still?: boolean}} [place] `still` is for one inside a button or a link
 */
export const face = (card, { scrolls, still } = {}) =>
  h(
    "div",
    { class: `mg-face mg-${card.kind}` },
    h("p", { class: "mg-face-name row" }, h("bdi", null, card.name), costGem(card)),
    cardPicture(card),
    h(
      "p",
      { class: "mg-face-kind row" },
      kindMark(card.kind),
      KINDS[card.kind].one,
      card.copies >= 0 && h("small", null, ` ${card.copies} in the deck`),
    ),
    h(
      "p",
      { class: "mg-face-text", tabIndex: scrolls ? 0 : undefined },
      wordsOf(card, still),
      card.flavour && h("bdi", { class: "mg-flavour" }, card.flavour),
    ),
  );

/** A card as a line: its token, its name and its words. @param {Card} card @param {Content} [title] @param {Content} [words] */
export const summary = (card, title, words = wordsOf(card)) =>
  h(
    "span",
    { class: "mg-summary row" },
    token(card),
    h(
      "span",
      null,
      title ?? [
        namedInBold(card.name),
        h(
          "small",
          null,
          ` · ${KINDS[card.kind].one}`,
          "cost" in card && card.cost && `, costs ${card.cost}`,
        ),
      ],
      " ",
      h("span", { class: "help" }, words),
    ),
  );

/** For a prompt or the log, which never take a designer's word for what happens. @param {Card} card @param {Content} [title] */
export const exactSummary = (card, title) => summary(card, title, card.text);
