/** The action bar: always the next thing to do. */

import { h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { actionBar, prompt } from "../../shell/screen/layout.js";
import { cardName } from "../cards/cards.js";
import { buttons, goToHand, option } from "./buttons.js";
import { hintLabel } from "./hint.js";
import { pickupStep, storeStep } from "./meditate.js";
import { payStep } from "./pay.js";
import { awaited, pickStep } from "./pick.js";
import { cardStep, targetStep } from "./play.js";

/** @import { Table } from "../table/state.js" */

const STEPS = {
  wait: waiting,
  draw: sixthCard,
  choose: yourTurn,
  pickup: pickupStep,
  store: storeStep,
  card: cardStep,
  target: targetStep,
  pay: payStep,
  pick: pickStep,
};

/** @param {Table} table */
export function actions(table) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const back = document.querySelector(".mg-bar [data-id=back]");
    if (event.key === "Escape" && back instanceof HTMLElement) back.click();
  }
  const { hinting, hints, stage } = table;
  const content = hinting
    ? hints.step((move) => hintLabel(table, move))
    : table.gloss(STEPS[stage](table));
  return actionBar(table, { kind: "mg-bar", "data-stage": stage, onKeyDown }, content);
}

/** @param {Table} table */
function waiting(table) {
  const { seat, turn, phase, question, needed } = table.view;
  const help =
    seat === null ? say("mindgame/table:watching", { needed }) : say("mindgame/table:tap-to-read");
  // It is your own seat's turn only if you have conceded.
  const name = table.who(/** @type {number} */ (turn), "Your stand-in");
  const whose = question
    ? awaited(table, question, name)
    : rich("mindgame/table:waiting", { name, phase });
  return [prompt(whose, help), table.page.whileWaiting?.()];
}

/** @param {Table} table */
function sixthCard(table) {
  const holds = { chi: "to pay for cards", inspiration: "maybe an Affinity" };
  const stacks = table.view.legal.draw?.stacks ?? [];
  return [
    prompt(h("b", null, "Draw your sixth card. From which stack?"), "Set-up, step 1 of 2."),
    buttons(
      table.hints.button(),
      stacks.map((stack) =>
        option(capital(stack), holds[stack], () => table.play({ type: "draw", stack }), {
          id: stack,
          off: table.locked,
        }),
      ),
    ),
  ];
}

/** @param {Table} table */
function yourTurn(table) {
  const { legal, held, extra_turn: extra } = table.view;
  const { ownBeing: being } = table;
  const wins = legal.reveal?.wins;
  const inPuzzle = Boolean(table.page.aside);
  const playable = legal.actions.filter((action) => action.targets.length).length;
  const off = table.locked;
  const meditate = () =>
    legal.meditate ? table.play({ type: "meditate" }) : table.step({ plan: "meditate" });
  const reveal = () => table.change({ plan: "reveal" });
  const count = wins ? "and win" : `${held} of ${table.needs}`;
  const barred = !legal.reveal && say("mindgame/table:no-revelation");
  function play() {
    table.step({ plan: "play" });
    goToHand();
  }
  return [
    prompt(
      rich("mindgame/table:your-move", {
        wins: wins ? "yes" : "no",
        turn: extra ? "extra" : "own",
      }),
      legal.fleeting && being && rich("mindgame/table:fleeting", { card: cardName(table, being) }),
    ),
    buttons(
      table.hints.button(),
      option("Meditate", legal.meditate?.chi ? "draw and store" : "no Chi to draw", meditate, {
        id: "meditate",
        off,
        primary: !wins && !inPuzzle,
      }),
      option("Play a card", say("mindgame/table:choices", { playable }), play, {
        id: "play",
        off,
        primary: inPuzzle,
      }),
      option("Reveal", count, reveal, { id: "reveal", off: barred || off, primary: wins }),
    ),
  ];
}
