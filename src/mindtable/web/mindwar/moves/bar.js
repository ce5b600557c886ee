/** The action bar: always the next thing to do. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { actionBar, prompt } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { cardName, houseName, houseOf, teamOf } from "../cards/names.js";
import { tile } from "../cards/pictures.js";
import { recap } from "../notes/recap.js";
import { askCloses } from "../presets/mind-war.js";
import { cardTip } from "../table/tips.js";
import { hintLabel } from "./hint.js";
import { knownHolders } from "./naming.js";
import { whyNoDeclaring } from "./reasons.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { AskEvent } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @param {Table} table */
export function actions(table) {
  const { hints, draft, now } = table;
  const hinting = hints.open && !draft.card && !now.paused;
  const content = hinting ? hints.step((move) => hintLabel(table, move)) : table.gloss(step(table));
  return actionBar(table, { kind: "war-bar" }, content);
}

/** @param {Table} table @returns {Content} */
function step(table) {
  const { legal } = table.view;
  const { card } = table.draft;
  if (table.now.paused) return prompt("The game is paused.");
  if (legal.lead) return chooseLead(table, legal.lead.targets);
  if (card && legal.ask?.cards.includes(card)) return ask(table, card, legal.ask.targets);
  return table.onTurn ? yourTurn(table) : waiting(table);
}

/** @param {Table} table @param {number[]} targets */
function chooseLead(table, targets) {
  const choices = targets.map((target) =>
    button(h("bdi", null, table.nameOf(target, "Me")), () => table.play({ type: "lead", target }), {
      id: `seat-${target}`,
      kind: classes("button", target === table.view.seat && "primary"),
      off: table.locked,
    }),
  );
  const question = !table.view.events.length
    ? prompt(h("b", null, "Your team starts. Who goes first?"), goal(table))
    : prompt(
        h("b", null, "You are out of cards. Who gets the lead?"),
        teamOf(targets[0]) === table.team
          ? "Choose the teammate who can do most with it."
          : "No teammate has cards, so it must be an opponent.",
      );
  return [
    question,
    h(
      "div",
      { key: "lead", class: classes("targets", table.hints.offered && "after-hint") },
      table.hints.button(),
      choices,
    ),
  ];
}

/** Until a first House is won, what the game is about. @param {Table} table */
function goal({ view, team, words }) {
  return Object.keys(view.houses).length
    ? "Listen closely: every ask is a clue."
    : `You are ${capital(team ?? "")}. Gather a ${words.house}’s six cards in your team’s hands, then claim it.`;
}

/** @param {Table} table */
function waiting(table) {
  const { seat, turn, hand, phase, events } = table.view;
  const choosing = events.length ? " is passing the lead." : " is choosing who goes first.";
  const doing = phase === "lead" ? choosing : "’s turn.";
  const whose = [table.who(/** @type {number} */ (turn)), doing];
  if (seat === null) return prompt(whose, "You are watching. Hands stay hidden.");
  const alone = table.page.whileWaiting?.();
  const skip =
    alone || (table.now.can_skip && button("Skip to the end", () => table.source.skip?.()));
  if (table.view.rules.declare === "any-time") return outOfTurn(table, whose, skip);
  return [
    prompt(whose, hand.length ? goal(table) : "You are out of cards. Your team plays on."),
    skip,
  ];
}

/** A sure claim opens with its names filled in. @param {Table} table @param {Content} whose @param {Content} skip */
function outOfTurn(table, whose, skip) {
  const { claim } = table.view.legal;
  const house = claim?.houses.find((it) => table.isSureClaim(it));
  const holders = house ? knownHolders(table, house, claim?.targets ?? []) : undefined;
  const may = table.view.hand.length ? "You may" : "You are out of cards, but may still";
  return [
    prompt(
      whose,
      house ? `Your team holds all of ${houseName(house)}: claim it!` : `${may} claim at any time.`,
    ),
    h(
      "div",
      { key: "out-of-turn", class: "row out-of-turn" },
      button("Claim", () => table.change({ sheet: "claim", house, holders }), {
        id: "claim",
        kind: classes("button", house && "primary"),
        off: claim ? table.locked : "Nobody can claim until it is settled who has the lead.",
      }),
      skip,
    ),
  ];
}

/** @param {Table} table */
function yourTurn(table) {
  const { legal } = table.view;
  const claim = legal.claim?.houses.find((house) => table.isSureClaim(house));
  const sneak = legal.sneak?.houses.find((house) => table.isSureSneak(house));
  /** @param {"claim" | "sneak"} sheet @param {string} label @param {string} [sure] */
  const declare = (sheet, label, sure) =>
    button(label, () => table.change({ sheet, house: undefined }), {
      id: sheet,
      kind: classes("button", sure && "primary"),
      off: legal[sheet] ? table.locked : whyNoDeclaring(table),
    });
  const task = legal.ask
    ? " Tap a missing card to ask for it."
    : " You have nothing left to ask for.";
  const lost = table.now.memory === "classic" || recap(table) ? [] : lostSinceYouMoved(table);
  /** @type {Content} */
  let help = table.words.mayDeclare(table.view);
  if (claim) help = `Your team holds all of ${houseName(claim)}: claim it!`;
  else if (sneak) help = `You can place all of ${houseName(sneak)}: make a Sneak Attack!`;
  else if (lost.length && legal.ask) help = losses(table, lost);
  return [
    prompt([h("b", null, "Your turn."), task], help),
    h(
      "div",
      { key: "declare", class: "row even declare" },
      table.hints.button(),
      declare("claim", `Claim a ${table.words.house}`, claim),
      table.preset.hasSneaks && declare("sneak", "Sneak Attack", sneak),
    ),
  ];
}

/** The asks that took a card of yours, and may have left the screen since. @param {Table} table */
function lostSinceYouMoved({ view: { events, seat }, lastOwnMove }) {
  const since = events.slice(lastOwnMove + 1);
  return since.flatMap((it) => (it.type === "ask" && it.hit && it.target === seat ? it : []));
}

/** @param {Table} table @param {AskEvent[]} asks */
function losses(table, [{ seat, card }, ...more]) {
  return more.length
    ? `You lost the ${cardName(card)} and ${plural(more.length, "more card")}.`
    : [table.who(seat), ` took your ${cardName(card)}.`];
}

/** @param {Table} table @param {string} card @param {number[]} targets */
function ask(table, card, targets) {
  // A claim out of turn may have emptied the hand that was chosen.
  const target = targets.find((seat) => seat === table.draft.target);
  const places = table.places(card);
  /** @param {number} seat */
  function hint(seat) {
    if (places && !places.includes(seat)) return "lacks it";
    return places?.length === 1 ? "has it" : plural(table.view.counts[seat], "card");
  }
  /** @param {number} seat */
  function choose(seat) {
    table.change({ target: seat });
    focusOn(".confirm");
  }
  function cancel() {
    table.change({ card: undefined, target: undefined });
    focusOn(`#slot-${card}`);
  }
  const choices = targets.map((seat) =>
    button([table.who(seat), " ", h("small", null, hint(seat))], () => choose(seat), {
      id: `seat-${seat}`,
      "aria-pressed": seat === target,
    }),
  );
  const unclaimed = table.view.legal.claim?.houses.find((house) => table.isSureClaim(house));
  const warning = `Asking leaves ${houseName(unclaimed ?? "")} unclaimed this turn.`;
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === "Escape" && cancel();
  return [
    h(
      "div",
      { class: "row" },
      tile(card, cardTip(table, card)),
      prompt(
        ["Ask whom for the ", h("b", null, cardName(card)), "?"],
        askCloses(table.view) &&
          (unclaimed
            ? h("b", { class: "bad" }, warning)
            : "After asking, no claim or attack this turn."),
      ),
    ),
    h("div", { key: "ask", class: "targets", onKeyDown }, choices),
    h(
      "div",
      { key: "confirm", class: "row", onKeyDown },
      button("Cancel", cancel, { id: "cancel" }),
      button(
        target === undefined ? "Choose an opponent" : h("bdi", null, `Ask ${table.nameOf(target)}`),
        () => table.play({ type: "ask", target, card }),
        {
          id: "ask",
          kind: "button primary confirm",
          off: target === undefined ? "First tap the opponent whom you want to ask." : table.locked,
        },
      ),
    ),
  ];
}

/** After a hit, the keyboard stays in that House. @param {string} card */
export function keepHouseOpen(card) {
  focusOn(`#hand-${houseOf(card)} .missing`, ".prompt");
}
