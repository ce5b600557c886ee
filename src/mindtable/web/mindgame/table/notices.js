/** What you must not miss: what rivals have done to you since your turn, and Dark with Light. */

import { classes, focusOn, h, update } from "../../shell/lib/draw.js";
import { rich } from "../../shell/lib/words.js";
import { missedNotice } from "../../shell/screen/layout.js";
import { button, cross } from "../../shell/ui/controls.js";
import { caution } from "../../shell/ui/elements.js";
import { byKind, token } from "../cards/cards.js";
import { clashNames } from "../rules/terms.js";
import { story } from "./sentences.js";
import { befell, factsOf } from "./turns.js";

/** @import { Table } from "./state.js" */
/** @import { Turn } from "./turns.js" */

const MOST_PICTURED = 3;
const MOST_LINES = 6;

/** @param {Table} table */
export function notices(table) {
  const { clash, seat, phase } = table.view;
  if (phase === "over") return null;
  const { lap } = table;
  // They stay through your turn, so that your cards do not shift under your finger.
  const answered = lap.filter((turn) => turn.seat === seat && turn.move && !turn.open).pop();
  const hits = lap
    .filter((turn) => turn.end > table.heeded && turn.number >= (answered?.number ?? 0))
    .filter((turn) => befell(turn, seat));
  const { dark, light } = clashNames(table.view.rules);
  const warning = table.gloss(rich("mindgame/table:clash", { dark, light }));
  function dismiss() {
    update(table, { heeded: table.view.events.length });
    focusOn(".prompt");
  }
  return h(
    "div",
    { class: "mg-notices stacked" },
    hits.length > 0 &&
      h(
        "section",
        { class: "mg-hits", "data-id": "hits", "aria-label": "Done to you" },
        h(
          "ul",
          null,
          hits.map((turn) =>
            h("li", { key: `${turn.number} ${turn.end}`, ref: bringIntoView }, hit(table, turn)),
          ),
        ),
        cross("Dismiss", dismiss),
      ),
    h("div", { role: "status" }, clash && caution(warning)),
    missedNotice(table, () => table.open({ aid: "log" })),
  );
}

/** A large Hand may have taken the notices off the screen. @param {Element | null} line */
const bringIntoView = (line) => {
  if (line) requestAnimationFrame(() => line.scrollIntoView({ block: "nearest" }));
};

/** @param {Table} table @param {Turn} turn */
function hit(table, turn) {
  const { seat } = table.view;
  const lost = factsOf(turn)
    .flatMap(
      (it) =>
        (it.fact === "moved" &&
          it.cause &&
          it.from !== "play" &&
          it.owner === seat &&
          it.receiver !== seat &&
          it.cards) ||
        [],
    )
    .map(table.card)
    .sort(byKind);
  const cause = turn.move && "pay" in turn.move ? [table.card(turn.move.card)] : [];
  const pictured = lost.length ? lost.slice(0, MOST_PICTURED) : cause;
  return button(
    [
      h("span", { class: classes("mg-tokens", lost.length > 0 && "mg-lost") }, pictured.map(token)),
      h("span", null, story(table, turn, { victim: seat, most: MOST_LINES })),
    ],
    () => table.open({ turn: turn.number }),
    { kind: "mg-line list-button" },
  );
}
