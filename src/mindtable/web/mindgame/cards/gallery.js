/** Every card of a set, with its text. */

import { h } from "../../shell/lib/draw.js";
import { listItems } from "../../shell/ui/elements.js";
import { face, KIND_ORDER, KINDS } from "./cards.js";

/** @import { Card, CardSet } from "../schema.js" */

/** @param {Card[]} cards */
export const copiesOf = (cards) => cards.reduce((sum, card) => sum + card.copies, 0);

/** @param {CardSet} set */
export const gallery = (set) =>
  KIND_ORDER.map((kind) => {
    const cards = set.cards.filter((card) => card.kind === kind);
    return (
      cards.length > 0 && [
        h("h3", null, `${KINDS[kind].many} · ${copiesOf(cards)}`),
        h("ul", { class: "mg-gallery" }, listItems(cards.map((it) => face(it)))),
      ]
    );
  });
