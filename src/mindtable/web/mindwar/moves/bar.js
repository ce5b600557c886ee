/** The action bar: always the next thing to do. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { actionBar, prompt } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { cardName, houseName, teamOf } from "../cards/names.js";
import { askCloses, askStep, seatButton } from "./ask.js";
import { knownHolders } from "./naming.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Move } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @param {Table} table */
export function actions(table) {
  const { hints, draft, now } = table;
  const hinting = hints.open && !draft.card && !now.paused;
  const content = hinting ? hints.step((move) => hintLabel(table, move)) : table.gloss(step(table));
  return actionBar(table, { kind: "war-bar" }, content);
}

/** The words on the button that follows a hint. @param {Table} table @param {Move} move @returns {[Content, Content?]} */
function hintLabel(table, move) {
  if ("house" in move)
    return [say("mindwar/story:declare-house", { type: move.type, house: houseName(move.house) })];
  const name = h("bdi", null, table.nameOf(move.target));
  if (move.type === "ask") return [["Ask ", name], `for the ${cardName(move.card)}`];
  return [move.target === table.view.seat ? "Take the lead" : ["Give the lead to ", name]];
}

/** @param {Table} table @returns {Content} */
function step(table) {
  const { legal } = table.view;
  if (table.now.paused) return prompt("The game is paused.");
  if (legal.lead && !table.beats.suspense) return chooseLead(table, legal.lead.targets);
  return table.onTurn ? askStep(table) || yourTurn(table) : waiting(table);
}

/** @param {Table} table @param {number[]} targets */
function chooseLead(table, targets) {
  const choices = targets.map((target) => seatButton(table, target, { type: "lead", target }));
  const side = teamOf(targets[0]) === table.team ? "yours" : "theirs";
  return [
    table.view.events.length
      ? prompt(rich("mindwar/story:who-leads"), say("mindwar/story:lead-advice", { side }))
      : prompt(rich("mindwar/story:who-first"), goal(table)),
    h("div", { key: "lead", class: "choices targets" }, table.hints.button(), choices),
  ];
}

/** Until a first House is won, what the game is about. @param {Table} table */
function goal({ view: { houses, rules }, team }) {
  const won = Object.keys(houses).length;
  return say("mindwar/story:goal", { won, preset: rules.preset, team: capital(team ?? "") });
}

/** @param {Table} table */
function waiting(table) {
  // The next turn would give away how the move on show comes out.
  const { seat, turn, hand, phase, events } = table.shown;
  const { suspense } = table.beats;
  const values = { name: table.who(turn ?? 0), phase, moves: events.length };
  const whose =
    suspense || turn === seat ? say("felt:watch") : rich("mindwar/story:waiting", values);
  if (seat === null) return prompt(whose, say("mindwar/story:watching"));
  const alone = table.page.whileWaiting?.();
  const maySkip = table.now.can_skip && !suspense;
  const skip = alone || (maySkip && button("Skip to the end", () => table.source.skip?.()));
  if (table.view.rules.declare === "any-time") return outOfTurn(table, whose, skip);
  const help = hand.length ? goal(table) : say("mindwar/story:plays-on");
  return [prompt(whose, !suspense && help), skip];
}

/** A sure claim opens with its names filled in. @param {Table} table @param {Content} whose @param {Content} skip */
function outOfTurn(table, whose, skip) {
  const { claim } = table.view.legal;
  const { suspense } = table.beats;
  const house = claim?.houses.find((it) => table.isSureClaim(it));
  const closed = suspense ? say("felt:watch") : say("mindwar/story:lead-unsettled");
  const holders = house ? knownHolders(table, house, claim?.targets ?? []) : undefined;
  const help = house
    ? say("mindwar/story:sure-claim", { house: houseName(house) })
    : say("mindwar/story:any-time", { cards: table.view.hand.length });
  return [
    prompt(whose, !suspense && help),
    h(
      "div",
      { key: "out-of-turn", class: "row out-of-turn" },
      button("Claim", () => table.change({ sheet: "claim", house, holders }), {
        id: "claim",
        kind: classes("button", house && "primary"),
        off: claim ? table.locked : closed,
      }),
      skip,
    ),
  ];
}

/** @param {Table} table */
function yourTurn(table) {
  const { legal, rules, can_declare } = table.view;
  const claim = legal.claim?.houses.find((house) => table.isSureClaim(house));
  const sneak = legal.sneak?.houses.find((house) => table.isSureSneak(house));
  const reason = can_declare ? "nobody" : "asked";
  /** @param {"claim" | "sneak"} sheet @param {string} label @param {string} [sure] */
  const declare = (sheet, label, sure) =>
    button(label, () => table.change({ sheet, house: undefined }), {
      id: sheet,
      kind: classes("button", sure && "primary"),
      off: legal[sheet] ? table.locked : say("mindwar/story:no-declaring", { reason }),
    });
  const asking = legal.ask ? "open" : "closed";
  const declaring = !legal.claim ? "closed" : askCloses(table) ? "closing" : "open";
  let help = say("mindwar/story:may-declare", { preset: rules.preset, asking, declaring });
  if (claim) help = say("mindwar/story:sure-claim", { house: houseName(claim) });
  else if (sneak) help = say("mindwar/story:sure-sneak", { house: houseName(sneak) });
  return [
    prompt(rich("mindwar/story:your-move", { asking, preset: rules.preset }), help),
    h(
      "div",
      { key: "declare", class: "row even declare" },
      table.hints.button(),
      declare(
        "claim",
        say("mindwar/story:declare", { type: "claim", preset: rules.preset }),
        claim,
      ),
      table.preset.hasSneaks && declare("sneak", "Sneak Attack", sneak),
    ),
  ];
}
