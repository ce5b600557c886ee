/** The pictures of cards, Houses and teams. */

import { artAddress } from "../../shell/lib/addresses.js";
import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { picture } from "../../shell/ui/elements.js";
import { cardName, isOrdinary, rankName } from "./names.js";

/** @import { Team } from "../schema.js" */

/** @param {string} name */
export const art = (name) => artAddress("mind-war", name);
/** @param {string} house @param {object} [attributes] */
export const crest = (house, attributes) => picture(art(`crest-${house}`), "crest", "", attributes);
/** @param {Team} team */
export const emblem = (team) => picture(art(team), "emblem");
/** @param {Team} team */
export const coin = (team) => picture(art(`coin-${team}`), "coin");
/** @param {Team} team */
export const teamName = (team) => h("span", { class: `name ${team}` }, capital(team));
/** @param {string} card @param {object} [attributes] */
export const tile = (card, attributes) => picture(art(`${card}-tile`), "tile", "", attributes);

/** @param {string} name */
const glyph = (name) =>
  h("span", { class: "stencil glyph", style: { "--stencil": `url("${art(name)}")` } });

/** The name under a portrait. An ordinary card has its corners for that. @param {string} card */
const plate = (card) => !isOrdinary(card) && h("span", { class: "plate" }, rankName(card));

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
    { class: classes("index", red && "bad", joker && "joker"), ...hidden },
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
