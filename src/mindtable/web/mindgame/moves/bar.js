/** The action bar: always the next thing to do. */

import { focusOn } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { actionBar, prompt } from "../../shell/screen/layout.js";
import { textButton } from "../../shell/ui/controls.js";
import { cardName, kindMark } from "../cards/cards.js";
import { factsOf, sightsOf } from "../table/turns.js";
import { buttons, option } from "./buttons.js";
import { meditateButtons, pickupStep, storeStep } from "./meditate.js";
import { payStep } from "./pay.js";
import { awaited, pickStep } from "./pick.js";
import { targetStep } from "./play.js";
import { proceed } from "./proceed.js";

/** @import { Table } from "../table/state.js" */

const STEPS = {
  wait: waiting,
  draw: sixthCard,
  choose: yourTurn,
  pickup: pickupStep,
  store: storeStep,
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
    if (event.key !== "ArrowUp") return;
    event.preventDefault();
    focusOn("#mg-hand [data-next]", "#mg-hand [aria-pressed=true]", "#mg-hand button");
  }
  proceed(table);
  const { hinting, hints, stage } = table;
  const content = hinting
    ? hints.step(() => [say("mindgame/moves:follow-hint")])
    : table.gloss(STEPS[stage](table));
  return actionBar(table, { kind: "mg-bar", "data-stage": stage, onKeyDown }, content);
}

/** The way back to rivals' cards that your latest turn showed you. @param {Table} table */
function lookAgain(table) {
  const { seat } = table.view;
  const turn = table.latestOf(seat);
  const saw = sightsOf(factsOf(turn), seat).some((it) => it.owner !== null);
  const open = () => turn && table.open({ seen: turn.number });
  return saw && textButton(say("mindgame/moves:what-you-saw"), open, "seen");
}

/** @param {Table} table */
function waiting(table) {
  const { view, shown } = table;
  // While the table is still showing a rival's earlier turn, the bar speaks of that one.
  const isBehind = shown.mover !== view.mover && shown.mover !== view.seat;
  const { seat, needed } = view;
  const { turn, phase, question } = isBehind
    ? { turn: shown.mover, phase: "turn", question: null }
    : view;
  // The next turn would give away how a Revelation comes out.
  if (turn === null || view.turn === null || table.beats.suspense)
    return [prompt(say("felt:watch")), table.page.whileWaiting?.()];
  const help =
    seat === null ? say("mindgame/moves:watching", { needed }) : say("mindgame/moves:tap-to-read");
  // It is your own seat's turn only if you have conceded.
  const name = table.who(turn, "Your stand-in");
  const whose = question
    ? awaited(table, question, name)
    : rich("mindgame/moves:waiting", { name, phase });
  return [prompt(whose, lookAgain(table) || help), table.page.whileWaiting?.()];
}

/** @param {Table} table */
function sixthCard(table) {
  const stacks = (table.view.legal.draw?.stacks ?? []).map((stack) =>
    option(
      capital(stack),
      say("mindgame/moves:stack-holds", { stack }),
      () => table.play({ type: "draw", stack }),
      { id: stack, art: kindMark(stack === "chi" ? stack : "affinity"), off: table.locked },
    ),
  );
  return [prompt(rich("mindgame/moves:sixth-card")), buttons(table.hints.button(), stacks)];
}

/** @param {Table} table */
function yourTurn(table) {
  const { legal, held, extra_turn: extra } = table.view;
  const { ownBeing: being, needs: needed } = table;
  const wins = Boolean(legal.reveal?.wins);
  const playable = legal.actions.some((action) => action.targets.length);
  const best = wins ? "win" : playable ? "play" : "meditate";
  const outlook = wins ? "win" : table.view.clash && held >= needed ? "clash" : "short";
  const count = say("mindgame/moves:reveal-count", { outlook, held, needed });
  const fleeting =
    legal.fleeting && being && rich("mindgame/moves:fleeting", { card: cardName(table, being) });
  return [
    prompt(
      rich("mindgame/moves:your-move", { best, turn: extra ? "extra" : "own" }),
      fleeting || lookAgain(table),
    ),
    buttons(
      table.hints.button(),
      option(say("mindgame/moves:reveal"), count, () => table.change({ plan: "reveal" }), {
        id: "reveal",
        off: legal.reveal ? table.locked : say("mindgame/moves:no-revelation"),
        primary: wins,
      }),
      // A puzzle is never solved by meditating.
      meditateButtons(table, !wins && !table.page.aside),
    ),
  ];
}
