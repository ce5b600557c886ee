/** The deck's names and pictures. */

import { picture } from "../shell/controls.js";
import { capital, h } from "../shell/draw.js";
import { artAddress } from "../shell/site.js";

/** @typedef {import("./types.js").Team} Team */

/** @type {Record<string, string[]>} */
export const REALMS = {
  stone: ["gold", "silver", "copper", "iron"],
  gems: ["sapphire", "emerald", "ruby", "topaz"],
};
export const HOUSES = Object.values(REALMS).flat();
export const RANKS = ["king", "queen", "prince", "princess", "wizard", "dragon"];
/** @type {Team[]} */
export const TEAMS = ["dawn", "dusk"];

/** @param {number} seat */
export const teamOf = (seat) => TEAMS[seat % 2];
/** @param {string} house */
export const realmOf = (house) => (REALMS.stone.includes(house) ? "stone" : "gems");
/** @param {string} house */
export const cardsOf = (house) => RANKS.map((rank) => `${house}-${rank}`);
/** @param {string} card */
export const houseOf = (card) => card.split("-")[0];
/** @param {string} card */
export const rankOf = (card) => card.split("-")[1];
/** @param {string} card */
export const cardName = (card) => card.split("-").map(capital).join(" ");

/** @param {string} name */
export const art = (name) => artAddress("mind-war", name);
/** @param {string} house @param {object} [attributes] */
export const crest = (house, attributes) => picture(art(`crest-${house}`), "crest", "", attributes);
/** @param {Team} team */
export const emblem = (team) => picture(art(team), "emblem");
/** @param {string} card @param {object} [attributes] */
export const tile = (card, attributes) => picture(art(`${card}-tile`), "tile", "", attributes);
/** @param {string} rank */
export const glyph = (rank) =>
  h("span", { class: "glyph", style: { "--glyph": `url("${art(`rank-${rank}`)}")` } });

/** A whole card, with its rank on the plate. @param {string} card @param {object} [attributes] */
export const face = (card, attributes) =>
  h(
    "span",
    { class: "face", role: "img", "aria-label": cardName(card), ...attributes },
    picture(art(card)),
    h("span", { class: "plate" }, capital(rankOf(card))),
  );
