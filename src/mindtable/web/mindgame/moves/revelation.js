/** The question before a Revelation. */

import { classes, h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { willFail } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { sheet } from "../../shell/ui/sheet.js";
import { cardList, small } from "../cards/cards.js";
import { clashNames } from "../rules/terms.js";
import { commit } from "./buttons.js";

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
      cardList([...cards.map(small), ...gaps], "mg-picks mg-verdict"),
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
