/** The action bar: always the next thing to do. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { rulesButton } from "../../shell/rules/help.js";
import { whyLocked } from "../../shell/table/rematch.js";
import { buttons, goToHand, option, prompt } from "./buttons.js";
import { hintLabel } from "./hint.js";
import { pickupStep, storeStep } from "./meditate.js";
import { payStep } from "./pay.js";
import { pickStep } from "./pick.js";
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
    const back = document.querySelector(".mg-bar .mg-go-back");
    if (event.key === "Escape" && back instanceof HTMLElement) back.click();
  }
  return h(
    "section",
    {
      class: classes("bar mg-bar", table.onTurn && "mg-yours"),
      "aria-label": "Your move",
      "data-stage": table.stage,
      onKeyDown,
    },
    table.hinting
      ? table.hints.step((move) => hintLabel(table, move))
      : table.gloss(STEPS[table.stage](table)),
    rulesButton(),
  );
}

/** @param {Table} table */
function waiting(table) {
  const { seat, turn, phase, resolving, needed } = table.view;
  const doing = {
    draw: " is drawing a sixth card.",
    start: " is starting their Memory.",
    turn: "’s turn.",
    pick: resolving && " is choosing cards.",
  }[/** @type {string} */ (phase)];
  const help =
    seat === null
      ? `You are watching. The first to reveal ${needed} Affinities wins.`
      : "Tap any card, player or underlined word to read more.";
  return prompt([table.who(/** @type {number} */ (turn)), doing ?? " is meditating."], help);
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
        option(capital(stack), holds[stack], () => table.live.play({ type: "draw", stack }), {
          off: whyLocked(table.live),
        }),
      ),
    ),
  ];
}

/** @param {Table} table */
function yourTurn(table) {
  const { legal, held, needed } = table.view;
  const wins = legal.reveal?.wins;
  const playable = legal.actions.filter((action) => action.targets.length).length;
  const off = whyLocked(table.live);
  const meditate = () =>
    legal.meditate ? table.live.play({ type: "meditate" }) : table.step({ plan: "meditate" });
  function play() {
    table.step({ plan: "play" });
    goToHand();
  }
  return [
    prompt([
      h("b", null, "Your turn. "),
      wins ? "You have enough Affinities to win!" : "Do one of these.",
    ]),
    buttons(
      table.hints.button(),
      option("Meditate", legal.meditate ? "draw and store" : "no Chi to draw", meditate, {
        off,
        primary: !wins,
      }),
      option("Play a card", playable ? plural(playable, "choice") : "none playable", play, { off }),
      option(
        "Reveal",
        wins ? "and win" : `${held} of ${needed}`,
        () => table.change({ plan: "reveal" }),
        { off, primary: wins },
      ),
    ),
  ];
}
