/** A whole set as cards, under its counts against the published game's. */

import { classes, h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { button } from "../../shell/ui/controls.js";
import { spoken } from "../../shell/ui/elements.js";
import { KINDS, kindMark } from "../cards/cards.js";
import { copiesOf } from "../cards/gallery.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Card, Kind } from "../schema.js" */
/** @import { Menus } from "./schema.js" */

/** Those that designers change most come first. @type {Kind[]} */
export const ORDER = ["attack", "being", "affinity", "chi"];

/** @param {Card[]} cards @param {Menus} menus @param {(card: Card) => Content} draw */
export function spread(cards, { published }, draw) {
  const groups = ORDER.map((kind) => cards.filter((it) => it.kind === kind));
  const counts = ORDER.map((kind, n) => count(kind, copiesOf(groups[n]), published[kind]));
  return [
    h("div", { class: "ws-counts" }, counts),
    ORDER.map((kind, n) => [
      h("h2", { id: `kind-${kind}` }, KINDS[kind].many),
      h(
        "ul",
        { class: "mg-gallery" },
        groups[n].map((card) => h("li", { key: card.id }, draw(card))),
      ),
    ]),
  ];
}

/** @param {Kind} kind @param {number} total @param {number} published */
function count(kind, total, published) {
  const gap = total - published;
  const words = say("mindgame/workshop:against-published", {
    side: Math.sign(gap),
    size: Math.abs(gap),
  });
  const fill = { "--fill": `${Math.min(100, (75 * total) / published)}%` };
  return button(
    [
      h("span", { class: "row" }, kindMark(kind), h("b", null, total)),
      h("span", null, KINDS[kind].many),
      h("span", { class: "ws-gauge", style: fill }),
      h("small", null, spoken(", "), words),
    ],
    () => document.getElementById(`kind-${kind}`)?.scrollIntoView(),
    { id: `count-${kind}`, kind: classes("ws-count", `mg-${kind}`) },
  );
}
