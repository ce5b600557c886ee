/** The action bar: always the next thing to do. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { actionBar, prompt } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { cardName, houseName, houseOf, teamOf } from "../cards/names.js";
import { tile } from "../cards/pictures.js";
import { recap } from "../notes/recap.js";
import { cardTip } from "../table/tips.js";
import { hintLabel } from "./hint.js";
import { knownHolders } from "./naming.js";

/** @import { Content } from "../../shell/lib/draw.js" */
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
  const side = teamOf(targets[0]) === table.team ? "yours" : "theirs";
  return [
    table.view.events.length
      ? prompt(rich("mindwar/story:who-leads"), say("mindwar/story:lead-advice", { side }))
      : prompt(rich("mindwar/story:who-first"), goal(table)),
    h(
      "div",
      { key: "lead", class: classes("targets", table.hints.offered && "after-hint") },
      table.hints.button(),
      choices,
    ),
  ];
}

/** Until a first House is won, what the game is about. @param {Table} table */
function goal({ view: { houses, rules }, team }) {
  const won = Object.keys(houses).length;
  return say("mindwar/story:goal", { won, preset: rules.preset, team: capital(team ?? "") });
}

/** @param {Table} table */
function waiting(table) {
  const { seat, turn, hand, phase, events } = table.view;
  const name = table.who(/** @type {number} */ (turn));
  const whose = rich("mindwar/story:waiting", { name, phase, moves: events.length });
  if (seat === null) return prompt(whose, say("mindwar/story:watching"));
  const alone = table.page.whileWaiting?.();
  const skip =
    alone || (table.now.can_skip && button("Skip to the end", () => table.source.skip?.()));
  if (table.view.rules.declare === "any-time") return outOfTurn(table, whose, skip);
  return [prompt(whose, hand.length ? goal(table) : say("mindwar/story:plays-on")), skip];
}

/** A sure claim opens with its names filled in. @param {Table} table @param {Content} whose @param {Content} skip */
function outOfTurn(table, whose, skip) {
  const { claim } = table.view.legal;
  const house = claim?.houses.find((it) => table.isSureClaim(it));
  const holders = house ? knownHolders(table, house, claim?.targets ?? []) : undefined;
  const help = house
    ? say("mindwar/story:sure-claim", { house: houseName(house) })
    : say("mindwar/story:any-time", { cards: table.view.hand.length });
  return [
    prompt(whose, help),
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

/** Whether to warn that an ask gives up the chance to declare. @param {Table} table */
const askCloses = ({ view }) =>
  view.legal.ask && view.can_declare && view.rules.declare === "turn-start" && !view.standoff;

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
  const lost = table.now.memory === "classic" || recap(table) ? [] : lostSinceYouMoved(table);
  /** @type {Content} */
  let help = say("mindwar/story:may-declare", { preset: rules.preset, asking, declaring });
  if (claim) help = say("mindwar/story:sure-claim", { house: houseName(claim) });
  else if (sneak) help = say("mindwar/story:sure-sneak", { house: houseName(sneak) });
  else if (lost.length && legal.ask) {
    const [{ seat, card }, ...more] = lost;
    help = rich("mindwar/story:losses", {
      mover: table.who(seat),
      card: cardName(card),
      more: more.length,
    });
  }
  return [
    prompt(rich("mindwar/story:your-move", { asking }), help),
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

/** The asks that took a card of yours, and may have left the screen since. @param {Table} table */
function lostSinceYouMoved({ view: { events, seat }, lastOwnMove }) {
  const since = events.slice(lastOwnMove + 1);
  return since.flatMap((it) => (it.type === "ask" && it.hit && it.target === seat ? it : []));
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
  const warning = unclaimed
    ? h(
        "b",
        { class: "bad" },
        say("mindwar/story:leaves-unclaimed", { house: houseName(unclaimed) }),
      )
    : say("mindwar/story:ask-closes");
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === "Escape" && cancel();
  return [
    h(
      "div",
      { class: "row" },
      tile(card, cardTip(table, card)),
      prompt(rich("mindwar/story:ask-whom", { card: cardName(card) }), askCloses(table) && warning),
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
