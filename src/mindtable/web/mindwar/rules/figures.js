/** The figures that the rules of Mind War and Literature name. */

import { h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { HALF_SUITS, REALMS } from "../cards/decks.js";
import { cardsOf, EIGHTS, houseName, teamOf } from "../cards/names.js";
import { crest, emblem, face, outline } from "../cards/pictures.js";

/** @param {string} title @param {string[]} houses @param {(house: string) => string} [label] */
const crestRow = (title, houses, label = houseName) =>
  h(
    "div",
    { class: "realm-row" },
    h("b", null, capital(title)),
    houses.map((house) => h("span", null, crest(house), label(house))),
  );

/** A House's cards over their holders; an empty name is a gap. @param {string} house @param {string[]} holders */
const spread = (house, holders, side = "") =>
  h(
    "ul",
    { class: "spread" },
    cardsOf(house).map((card, n) =>
      holders[n]
        ? h("li", null, face(card), h("span", { class: `name ${side}` }, holders[n]))
        : h("li", null, h("span", { class: "gap" }, outline(card)), "Ask"),
    ),
  );

const seats = () =>
  h(
    "div",
    { class: "ring", role: "img", "aria-label": "Six seats in a ring, Dawn and Dusk by turns" },
    [0, 1, 2, 3, 4, 5].map((seat) =>
      h("span", { style: { "--turn": `${seat * 60}deg` } }, emblem(teamOf(seat))),
    ),
  );

/** @param {string} house */
const suitName = (house) => capital(house.split("-")[1]);

const TWO_HELD = ["", "You", "", "", "You", ""];

export const figures = {
  houses: () => Object.entries(REALMS).map(([realm, houses]) => crestRow(realm, houses)),
  seats,
  ask: () => spread("emerald", TWO_HELD),
  claim: () => spread("ruby", ["You", "You", "Partner", "You", "Partner", "You"], "dawn"),
  sneak: () => spread("gold", ["Left", "Left", "Right", "Left", "Right", "Right"], "dusk"),
};

export const literatureFigures = {
  "half-suits": () =>
    Object.entries(HALF_SUITS).map(([half, houses]) => crestRow(half, houses, suitName)),
  eights: () => spread(EIGHTS, Array(6).fill(" ")),
  seats,
  ask: () => spread("low-hearts", TWO_HELD),
  claim: () => spread("high-spades", ["You", "Ann", "You", "Ann", "Raj", "You"], "dawn"),
};
