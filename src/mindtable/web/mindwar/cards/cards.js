/** The names and pictures of both decks. No name is in both, so a card's id says which it is from. */

import { artAddress } from "../../shell/lib/addresses.js";
import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { picture } from "../../shell/ui/controls.js";

/** @import { Rules, Team } from "../types.js" */

/** @type {Record<string, string[]>} */
export const REALMS = {
  stone: ["gold", "silver", "copper", "iron"],
  gems: ["sapphire", "emerald", "ruby", "topaz"],
};
const RANKS = ["king", "queen", "prince", "princess", "wizard", "dragon"];

const SUITS = ["clubs", "diamonds", "hearts", "spades"];
/** @type {Record<string, string[]>} */
const HALVES = {
  low: ["2", "3", "4", "5", "6", "7"],
  high: ["9", "10", "jack", "queen", "king", "ace"],
};
const NUMBERS = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"];
/** Literature's Houses, in two rows like the realms. */
export const HALF_SUITS = Object.fromEntries(
  Object.keys(HALVES).map((half) => [half, SUITS.map((suit) => `${half}-${suit}`)]),
);
export const EIGHTS = "eights";

/** @type {Team[]} */
export const TEAMS = ["dawn", "dusk"];

/** @param {number} seat */
export const teamOf = (seat) => TEAMS[seat % 2];

/** @param {Rules} rules */
export const isLiterature = (rules) => rules.preset === "literature";

/** The eight Houses that every table has, by row. @param {Rules} rules */
export const rowsOf = (rules) => (isLiterature(rules) ? HALF_SUITS : REALMS);

/** @param {Rules} rules */
export const housesOf = (rules) => [
  ...Object.values(rowsOf(rules)).flat(),
  ...(rules.deck === 54 ? [EIGHTS] : []),
];

/** @param {string} house */
export const realmOf = (house) => Object.keys(REALMS).find((it) => REALMS[it].includes(house));

/** @param {string} house */
export function cardsOf(house) {
  if (house === EIGHTS) return [...SUITS.map((suit) => `8-${suit}`), "red-joker", "black-joker"];
  const [half, suit] = house.split("-");
  return suit
    ? HALVES[half].map((rank) => `${rank}-${suit}`)
    : RANKS.map((rank) => `${house}-${rank}`);
}

/** Whether it is from Literature's deck. @param {string} card */
const isOrdinary = (card) => !RANKS.includes(card.split("-")[1]);

/** @param {string} card */
export function houseOf(card) {
  const [first, last] = card.split("-");
  if (!isOrdinary(card)) return first;
  const half = Object.keys(HALVES).find((it) => HALVES[it].includes(first));
  return half ? `${half}-${last}` : EIGHTS;
}

/** `Ruby`, or `Low Clubs`. @param {string} house */
export const houseName = (house) => house.split("-").map(capital).join(" ");

/** `House Ruby`, or `Low Clubs`. @param {string} house */
export const houseTitle = (house) => `${realmOf(house) ? "House " : ""}${houseName(house)}`;

/** `Ruby Dragon`, or `Ace of Spades`. @param {string} card */
export function cardName(card) {
  const parts = card.split("-");
  return parts.map(capital).join(SUITS.includes(parts[1]) ? " of " : " ");
}

/** What tells a card from the others of its House. @param {string} card */
export function rankName(card) {
  if (houseOf(card) === EIGHTS) return cardName(card);
  const rank = card.split("-")[isOrdinary(card) ? 0 : 1];
  return NUMBERS[Number(rank) - 2] ?? capital(rank);
}

/** @param {string} name */
export const art = (name) => artAddress("mind-war", name);
/** @param {string} house @param {object} [attributes] */
export const crest = (house, attributes) => picture(art(`crest-${house}`), "crest", "", attributes);
/** @param {Team} team */
export const emblem = (team) => picture(art(team), "emblem");
/** @param {string} card @param {object} [attributes] */
export const tile = (card, attributes) => picture(art(`${card}-tile`), "tile", "", attributes);

/** @param {string} name */
const glyph = (name) => h("span", { class: "glyph", style: { "--glyph": `url("${art(name)}")` } });

/** The name under a portrait. An ordinary card has its corners for that. @param {string} card */
export const plate = (card) => !isOrdinary(card) && h("span", { class: "plate" }, rankName(card));

/** A card in outline, for the eye alone: an empty slot, or the head of a column. @param {string} card */
export function outline(card) {
  const [first, last] = card.split("-");
  const hidden = { "aria-hidden": true };
  if (!isOrdinary(card)) return h("span", hidden, glyph(`rank-${last}`), plate(card));
  const joker = last === "joker";
  const index = joker ? capital(first) : Number(first) || capital(first)[0];
  const red = /^red-|hearts|diamonds/.test(card);
  return h(
    "span",
    { class: classes("index", red && "red", joker && "joker"), ...hidden },
    h("b", null, index),
    glyph(`pip-${last}`),
  );
}

/** A whole card. @param {string} card @param {object} [attributes] */
export const face = (card, attributes) =>
  h(
    "span",
    { class: "face", role: "img", "aria-label": cardName(card), ...attributes },
    picture(art(card)),
    plate(card),
  );

/** Cards for the home page. @param {string[]} five */
export const fan = (five) =>
  five.map((card, n) => face(card, { style: { "--n": n - 2, zIndex: 2 - Math.abs(n - 2) } }));
