/** Events as sentences. */

import { h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { cardName, houseName, teamOf } from "../cards/names.js";
import { cardTip, houseTip } from "./tips.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { ClaimEvent, GameEvent, SneakEvent, Team } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @param {Team} team */
export const teamName = (team) => h("span", { class: `name ${team}` }, capital(team));

/** @param {GameEvent} event @returns {event is ClaimEvent | SneakEvent} */
export const isDeclaration = (event) => event.type === "claim" || event.type === "sneak";

/** @param {Table} table @param {GameEvent} event @returns {Content[]} */
export function sentence(table, event) {
  const mover = table.mover(event);
  if (event.type === "lead") {
    if (event !== table.view.events[0])
      return [mover, " passed the lead to ", table.who(event.target, "you"), "."];
    const team = teamName(teamOf(event.seat));
    const verb = event.target === table.view.seat ? " go" : " goes";
    return [team, " won the toss. ", table.who(event.target), `${verb} first.`];
  }
  if (event.type === "ask") {
    const card = h("b", cardTip(table, event.card), cardName(event.card));
    const answer = event.hit ? outcome(true, "Got it!") : outcome(false, "No.");
    return [mover, " asked ", table.who(event.target, "you"), " for the ", card, ". ", answer];
  }
  const right = event.winner === teamOf(event.seat);
  return [
    mover,
    event.type === "claim" ? " claimed " : " made a Sneak Attack on ",
    h("b", houseTip(table, event.house), houseName(event.house)),
    ". ",
    outcome(right, right ? "Right!" : event.winner === "void" ? "Wrong names!" : "Wrong!"),
    " ",
    event.winner === "void" ? "It is void." : [teamName(event.winner), " wins it."],
  ];
}

/** @param {boolean} good @param {string} text */
const outcome = (good, text) => h("b", { class: `outcome ${good ? "good" : "bad"}` }, text);
