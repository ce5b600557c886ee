/** A Revelation: the question before it, and the cards laid out for the whole table. */

import { classes, h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { willFail } from "../../shell/screen/layout.js";
import { button, primary } from "../../shell/ui/controls.js";
import { note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { byKind, cardList, small } from "../cards/cards.js";
import { clashNames } from "../rules/terms.js";
import { sockets } from "../table/board.js";
import { commit } from "./buttons.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { RevealEvent } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** Your Affinities, with a gap for each that you lack. @param {Table} table */
export function confirmSheet(table) {
  const { legal, hand, memory, held, clash } = table.view;
  if (table.draft.plan !== "reveal" || !legal.reveal) return null;
  const { wins } = legal.reveal;
  const close = () => table.change({ plan: undefined });
  const { dark, light } = clashNames(table.view.rules);
  const facts = { held, needed: table.needs, clash: clash ? "yes" : "no", dark, light };
  const cards = [...hand, ...memory].map(table.card).filter((it) => it.kind === "affinity");
  const gaps = Array.from({ length: table.needs - held }, () =>
    h("span", { class: "mg-card mg-gap", "aria-hidden": true }, "?"),
  );
  const label = say("mindgame/moves:reveal-them", { wins: wins ? "yes" : "no" });
  return sheet("reveal", {
    title: say("mindgame/moves:make-revelation"),
    close,
    body: [
      h("div", { class: "mg-verdict" }, cardList([...cards.map(small), ...gaps], "mg-spread")),
      wins
        ? h("p", null, say("mindgame/moves:reveal-wins", { held }))
        : willFail(table.gloss(say("mindgame/moves:reveal-fails", facts))),
    ],
    foot: [
      button("Back", close, { id: "back", kind: classes("button", !wins && "primary") }),
      commit(table, label, { type: "reveal" }, { primary: wins }),
    ],
  });
}

/** Cards that turn over one by one. @param {Table} table @param {string[]} ids */
export function turnedUp(table, ids) {
  const items = ids.map((card, n) =>
    h("li", { style: { "--n": n / ids.length } }, table.readable(table.card(card))),
  );
  return h("ol", { class: "mg-cards mg-spread mg-turned" }, items);
}

/** @param {Table} table @param {RevealEvent} event @param {Content} more what followed */
export function revelationSheet(table, { seat, hand, memory, held, clash, won, needed }, more) {
  const sorted = hand
    .map(table.card)
    .sort(byKind)
    .map((card) => card.id);
  const { dark, light } = clashNames(table.view.rules);
  const verdict = won ? "won" : clash ? "clash" : "short";
  /** @param {string} title @param {string[]} cards */
  const pile = (title, cards) => [
    h("h3", null, title),
    cards.length ? turnedUp(table, cards) : note("Empty."),
  ];
  return sheet(`revelation-${seat}`, {
    title: h("span", null, table.whose(seat, "Your"), " Revelation"),
    close: table.close,
    body: [
      h(
        "div",
        { class: "mg-verdict" },
        sockets(table, [...hand, ...memory], needed),
        h("p", { class: "mg-fate" }, say("mindgame/table:fate", { verdict })),
        h("p", null, say("mindgame/table:verdict", { verdict, held, needed, dark, light })),
      ),
      pile("Hand", sorted),
      pile("Memory, top first", memory),
      more,
    ],
    foot: primary("Continue", table.close, { id: "continue" }),
  });
}
