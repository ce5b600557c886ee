/** Events as sentences. */

import { h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { cardName, houseName, teamOf } from "../cards/names.js";
import { teamName } from "../cards/pictures.js";
import { cardTip, houseTip } from "./tips.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { ClaimEvent, GameEvent, SneakEvent } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @param {GameEvent} event @returns {event is ClaimEvent | SneakEvent} */
export const isDeclaration = (event) => event.type === "claim" || event.type === "sneak";

/** A move, without how it came out. @param {Table} table @param {GameEvent} event @returns {Content[]} */
export function deed(table, event) {
  const who = table.parties(event, "target" in event ? event.target : null);
  if (event.type === "lead") {
    if (event !== table.view.events[0]) return rich("mindwar/story:lead", who);
    const reader = event.target === table.view.seat ? "target" : "none";
    const toss = rich("mindwar/story:toss", { team: teamName(teamOf(event.seat)) });
    return [toss, " ", rich("mindwar/story:first", { ...who, reader })];
  }
  if (event.type === "ask") {
    const card = h("b", cardTip(table, event.card), cardName(event.card));
    return rich("mindwar/story:ask", { ...who, card });
  }
  const house = h("b", houseTip(table, event.house), houseName(event.house));
  const id = event.type === "claim" ? "mindwar/story:claim" : "mindwar/story:sneak";
  return rich(id, { ...who, house });
}

/** @param {Table} table @param {GameEvent} event @returns {Content[]} */
export function sentence(table, event) {
  const done = [deed(table, event), " "];
  if (event.type === "lead") return done;
  if (event.type === "ask")
    return [done, outcome(event.hit, event.hit ? "mindwar/story:hit" : "mindwar/story:miss")];
  if (event.winner === "void")
    return [done, outcome(false, "mindwar/story:wrong-names"), " ", say("mindwar/story:void")];
  const right = event.winner === teamOf(event.seat);
  const verdict = outcome(right, right ? "mindwar/story:right" : "mindwar/story:wrong");
  return [done, verdict, " ", rich("mindwar/story:won", { team: teamName(event.winner) })];
}

/** @param {boolean} good @param {string} id */
const outcome = (good, id) => h("b", { class: `outcome ${good ? "good" : "bad"}` }, say(id));
