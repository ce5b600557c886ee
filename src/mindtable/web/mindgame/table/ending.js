/** The end: who won, and with what. */

import { h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { faceOf } from "../../shell/screen/felt.js";
import { celebration, result } from "../../shell/screen/result.js";
import { back, small } from "../cards/cards.js";
import { clashNames } from "../rules/terms.js";
import { spread } from "./details.js";

/** @import { RevealEvent, Summary } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table */
const isGlad = ({ view: { winner, seat } }) => winner !== "draw" && (seat ?? winner) === winner;

/** @param {Table} table */
const winningMove = ({ view: { events } }) =>
  /** @type {RevealEvent} */ (events[events.length - 1]);

/** The winner, over their Affinities. @param {Table} table */
export function trophy(table) {
  if (table.view.winner === "draw") return celebration(false, back());
  const { seat, hand, memory } = winningMove(table);
  const cards = table.affinities([...hand, ...memory]).map(table.card);
  const fan = cards.map((card, n) =>
    h("span", { style: { "--n": (n + 0.5) / cards.length - 0.5 } }, small(card)),
  );
  return celebration(
    isGlad(table),
    h("div", { class: "mg-spoils" }, fan, faceOf(table, seat, "glad")),
  );
}

/** @param {Table} table */
export function ending(table) {
  const { winner, seat, held, clash, rules, round } = table.view;
  const { dark, light } = clashNames(rules);
  const facts = { held, needed: table.needs, clash: clash ? "yes" : "no", dark, light };
  const won = typeof winner === "number";
  const headline = rich("mindgame/table:headline", {
    winner: won ? (winner === seat ? "you" : "other") : "none",
    name: won && h("bdi", null, table.nameOf(winner)),
  });
  const why = [
    won
      ? say("mindgame/table:won-with", { held: winningMove(table).held, round })
      : say("mindgame/table:drawn", { rounds: rules.round_limit }),
    seat !== null && seat !== winner && [" ", say("mindgame/table:you-ended", facts)],
  ];
  const cards = table.fold(say("mindgame/table:all-cards"), () => allCards(table));
  return result(table, { glad: isGlad(table), headline, why }, cards);
}

/** Hands and Memories, now that they are no secret. @param {Table} table */
function allCards(table) {
  /** @type {Summary} */
  const { hands, memories } = table.now.ending;
  return hands.map((hand, seat) => [
    h("h3", null, table.who(seat)),
    spread(table, { from: "hand", cards: [...hand, ...memories[seat]] }),
  ]);
}
