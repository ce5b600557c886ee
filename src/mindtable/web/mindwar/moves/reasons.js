/** Why a control is closed. The server says what is legal; this only puts it into words. */

import { outcome } from "../table/tips.js";

/** @import { Table } from "../table/state.js" */

/** @param {Table} table */
export function whyNoAsk(table) {
  const { phase, turn } = table.view;
  if (!table.source.play) return table.locked;
  if (phase === "lead") return "Nobody can ask until it is settled who has the lead.";
  if (table.onTurn) return "No opponent has cards left, so all that remains is to claim.";
  return `You can ask for it on your own turn. Now it is ${table.nameOf(turn ?? 0)}’s.`;
}

/** For the seat on turn. @param {Table} table */
export const whyNoDeclaring = ({ view }) =>
  view.can_declare
    ? "No opponent has cards left, so there is nobody to name. Claim instead."
    : "You have already asked this turn. Claims and Sneak Attacks come before a turn’s first ask.";

/** @param {Table} table @param {string} house */
export const whyWon = (table, house) => `${outcome(table, house)} Its cards are out of play.`;
