/** Pictures for the rules pages. */

import { h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { cardsOf, crest, emblem, face, houseName, outline, teamOf } from "../cards/cards.js";

/** @param {string} title @param {string[]} houses @param {(house: string) => string} [label] */
export const crestRow = (title, houses, label = houseName) =>
  h(
    "div",
    { class: "realm-row" },
    h("b", null, capital(title)),
    houses.map((house) => h("span", null, crest(house), label(house))),
  );

/** A House's cards over their holders; an empty name is a gap. @param {string} house @param {string[]} holders */
export const spread = (house, holders, side = "") =>
  h(
    "ul",
    { class: "spread" },
    cardsOf(house).map((card, n) =>
      holders[n]
        ? h("li", null, face(card), h("span", { class: `name ${side}` }, holders[n]))
        : h("li", null, h("span", { class: "gap" }, outline(card)), "Ask"),
    ),
  );

export const ring = () =>
  h(
    "div",
    { class: "ring", role: "img", "aria-label": "Six seats in a ring, Dawn and Dusk by turns" },
    [0, 1, 2, 3, 4, 5].map((seat) =>
      h("span", { style: { "--turn": `${seat * 60}deg` } }, emblem(teamOf(seat))),
    ),
  );
