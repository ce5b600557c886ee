/** The first steps of an Action: which card, and on whom. */

import { h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { cardName, summary } from "../cards/cards.js";
import { backButton, buttons, option } from "./buttons.js";
import { due } from "./draft.js";

/** @import { LegalAction } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** Whether the card could never be aimed at anyone else. @param {LegalAction} action */
export const hasOneTarget = ({ targets, closed }) => targets.length + closed.length === 1;

/** @param {Table} table @param {string} card */
export function chooseCard(table, card) {
  const action = /** @type {LegalAction} */ (table.action(card));
  if (hasOneTarget(action))
    return table.step({ plan: "play", card, target: action.targets[0].seat });
  table.step({ plan: "play", card });
  // The seats show what each target holds.
  scrollTo(0, 0);
}

/** What a tap on a seat does, if it is a target now. @param {Table} table @param {number} seat */
export function aimAt(table, seat) {
  const { plan, card } = table.draft;
  const action = plan === "play" && table.action(card);
  if (!action || hasOneTarget(action) || !action.targets.some((it) => it.seat === seat))
    return null;
  return () => table.step({ plan, card, target: seat });
}

/** @param {Table} table */
export function cardStep(table) {
  const { actions } = table.view.legal;
  const why = say("mindgame/table:why-nothing", { count: actions.length });
  const words = actions.some((action) => action.targets.length)
    ? prompt(rich("mindgame/table:tap-lit-card"), say("mindgame/table:after-play"))
    : prompt(rich("mindgame/table:nothing-to-play"), why);
  return [words, buttons(backButton(table, {}))];
}

/** @param {Table} table */
export function targetStep(table) {
  const { seat, players } = table.view;
  const { type, card, targets, closed } = /** @type {LegalAction} */ (
    table.action(table.draft.card)
  );
  /** @param {{seat: number}} target */
  const clockwise = (target) => (target.seat + players - (seat ?? 0)) % players;
  const choices = [...targets, ...closed]
    .sort((a, b) => clockwise(a) - clockwise(b))
    .map((target) => {
      const name = table.label(target.seat, "Me");
      const marks = { key: target.seat, id: `seat-${target.seat}` };
      const aim = () => table.step({ plan: "play", card, target: target.seat });
      if (!target.cheapest) {
        const reason = target.reason ?? "other";
        const off = say("mindgame/table:closed", { reason });
        return option(name, say("mindgame/table:closed-label", { reason }), aim, { ...marks, off });
      }
      const block = target.reflectors.length ? "reflected" : "blocked";
      const prospect = target.blocked ? block : target.futile ? "futile" : "open";
      const cost = due(target, target.cheapest.discount);
      return option(name, say("mindgame/table:target-label", { prospect, cost }), aim, marks);
    });
  const question = rich("mindgame/table:on-whom", { type, card: cardName(table, card) });
  return [
    prompt(summary(table.card(card), question)),
    h("div", { class: "mg-buttons mg-targets" }, backButton(table, { plan: "play" }), choices),
  ];
}
