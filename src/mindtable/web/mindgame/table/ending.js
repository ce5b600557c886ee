/** The end screen: who won, and why. */

import { h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { textButton } from "../../shell/ui/controls.js";
import { back } from "../cards/cards.js";
import { turnedUp } from "../moves/revelation.js";
import { clashNames } from "../rules/terms.js";

/** @import { RevealEvent, Summary } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table */
export function ending(table) {
  const { winner, seat, held, clash, rules } = table.view;
  const { dark, light } = clashNames(rules);
  const facts = { held, needed: table.needs, clash: clash ? "yes" : "no", dark, light };
  return h(
    "section",
    { class: "mg-ending panel", "data-id": "result", "aria-label": "Result" },
    typeof winner === "number" ? victory(table, winner) : stalemate(table),
    seat !== null && seat !== winner && h("p", null, say("mindgame/table:you-ended", facts)),
    table.fold("Everyone’s cards", () => allCards(table)),
    table.page.afterwards?.(),
  );
}

/** Hands and Memories, now that they are no secret. @param {Table} table */
function allCards(table) {
  /** @type {Summary} */
  const { hands, memories } = table.now.ending;
  return hands.map((hand, seat) => [
    h("h3", null, table.who(seat)),
    turnedUp(table, [...hand, ...memories[seat]]),
  ]);
}

/** @param {Table} table @param {number} winner */
function victory(table, winner) {
  const turn = table.turns[table.turns.length - 1];
  const { hand, memory, held, needed } = /** @type {RevealEvent} */ (turn.move);
  const name = h("bdi", null, table.nameOf(winner));
  const why = say("mindgame/table:won-with", { held, round: turn.round, needed });
  const all = textButton("See all the cards", () => table.open({ turn: turn.number }));
  return [
    h("p", { class: "mg-eyebrow" }, "Revelation"),
    h("h2", { tabIndex: -1 }, name, winner === table.view.seat ? " win!" : " wins"),
    turnedUp(
      table,
      [...hand, ...memory].filter((id) => table.card(id).kind === "affinity"),
    ),
    h("p", null, why, " ", all),
  ];
}

/** @param {Table} table */
const stalemate = ({ view: { rules } }) => [
  back(),
  h("h2", { tabIndex: -1 }, "A draw"),
  h("p", null, say("mindgame/table:drawn", { rounds: rules.round_limit })),
];
