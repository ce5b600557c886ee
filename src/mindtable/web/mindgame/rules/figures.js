/** The figures that the rules name. They show cards of whichever set is in use. */

import { h } from "../../shell/lib/draw.js";
import { back, KIND_ORDER, KINDS, small } from "../cards/cards.js";
import { gallery } from "../cards/gallery.js";
import { CLASHING } from "./terms.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Card, Kind, Rules } from "../schema.js" */

/** @param {Content} content @param {string} label */
const labelled = (content, label) =>
  h(
    "div",
    { class: "mg-labelled" },
    h("div", { class: "mg-cards" }, content),
    h("span", null, label),
  );

/** @param {Content[]} parts */
const strip = (...parts) => h("div", { class: "mg-strip" }, ...parts);

/** @param {string} text */
const sign = (text) => h("b", { class: "mg-sign" }, text);

/** @param {Card[]} cards */
const laid = (cards) => cards.map((card) => small(card));

/** @param {Rules} rules @param {Kind} kind */
const all = (rules, kind) => rules.cards.cards.filter((card) => card.kind === kind);

/** @param {Rules} rules */
const peaceful = (rules) => all(rules, "affinity").filter((card) => !CLASHING.includes(card.id));

/** @type {Record<string, (rules: Rules) => Content>} */
export const figures = {
  win: (rules) =>
    strip(
      labelled(laid(peaceful(rules).slice(0, 2)), "In your Hand"),
      sign("+"),
      labelled(laid(peaceful(rules).slice(2, 4)), "In your Memory"),
    ),
  clash(rules) {
    const [one, other] = all(rules, "affinity").filter((card) => CLASHING.includes(card.id));
    return other && strip(small(one), sign("≠"), small(other));
  },
  kinds: (rules) =>
    strip(
      KIND_ORDER.map((kind) => {
        const last = all(rules, kind).slice(-1);
        return last.length > 0 && labelled(laid(last), KINDS[kind].one);
      }),
    ),
  meditation: () =>
    strip(
      labelled(back(), "1. Draw Chi"),
      sign("›"),
      labelled(back(), "2. Pick up"),
      sign("›"),
      labelled([back(), back()], "3. Store"),
    ),
  payment(rules) {
    const chi = all(rules, "chi").find((card) => "value" in card && card.value === 1);
    const [affinity] = peaceful(rules);
    const played = [...all(rules, "attack"), ...all(rules, "being")].find(
      (it) => "cost" in it && it.cost === 2,
    );
    if (!chi || !affinity || !played) return null;
    return strip(
      labelled(small(chi), "Spend"),
      sign("+"),
      labelled(small(affinity), "Show"),
      sign("="),
      labelled(small(played), "Play"),
    );
  },
  gallery: ({ cards: set }) => [
    h(
      "p",
      null,
      "The set ",
      h("b", null, h("bdi", null, set.name)),
      ". On a Being, “you” is the player that it stands in front of.",
    ),
    gallery(set),
  ],
};
