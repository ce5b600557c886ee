/** The first steps of an Action: which card, and on whom. */

import { h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { faceOf } from "../../shell/screen/felt.js";
import { prompt } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { spoken } from "../../shell/ui/elements.js";
import { cardName, face } from "../cards/cards.js";
import { backButton } from "./buttons.js";
import { hasOneTarget, stoppers } from "./pay.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Off } from "../../shell/ui/controls.js" */
/** @import { LegalAction, Target } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** In place of the cost, on a target's face. */
const SIGNS = { reflected: "↺", blocked: "×", futile: "–", open: null };

/** @param {Table} table @param {string} card */
export function chooseCard(table, card) {
  const action = /** @type {LegalAction} */ (table.action(card));
  const target = hasOneTarget(action) ? action.targets[0].seat : undefined;
  table.step({ plan: "play", card, target });
}

/** What a tap on a seat does, if it is a target now. It never makes the move. @param {Table} table @param {number} seat */
export function aimAt(table, seat) {
  const { plan, card } = table.draft;
  const { pick } = table.view.legal;
  if (table.onTurn && pick?.do !== "may" && pick?.seats.includes(seat))
    return () => table.step({ target: seat });
  const action = plan === "play" ? table.action(card) : undefined;
  const target = action?.targets.find((it) => it.seat === seat);
  if (!action || !target || hasOneTarget(action)) return null;
  // Straight on to its names or cards, unless there is a warning to read first.
  const picking = Boolean(target.pick) && !target.futile;
  return () => table.step({ plan, card, target: seat, picking });
}

/** The card being played or stored, laid on the table to be read. @param {Table} table */
export function inPlay(table) {
  const card = table.cards.get(table.draft.card ?? "");
  return (
    card &&
    h("div", { key: card.id, class: "mg-in-play" }, table.gloss(face(card, { scrolls: true })))
  );
}

/**
 * The seats again, clockwise from your own, for a thumb or a keyboard.
 * @param {Table} table
 * @param {Content} first a button before them
 * @param {{seat: number, badge?: Content, off?: Off}[]} choices
 */
export function faces(table, first, choices) {
  const { seat: own, players } = table.view;
  /** @param {{seat: number}} choice */
  const clockwise = ({ seat }) => (seat + players - (own ?? 0)) % players;
  const all = choices
    .sort((a, b) => clockwise(a) - clockwise(b))
    .map(({ seat, badge, off }) =>
      button([faceOf(table, seat), table.label(seat, "Me"), badge], () => aimAt(table, seat)?.(), {
        key: seat,
        id: `seat-${seat}`,
        kind: "mg-target",
        off,
      }),
    );
  return h("div", { class: "mg-buttons mg-targets" }, first, all);
}

/** @param {Target} target */
function badgeOf({ blocked, futile, reflectors, cost }) {
  const block = reflectors.length ? "reflected" : "blocked";
  const prospect = blocked ? block : futile ? "futile" : "open";
  return [
    h(
      "b",
      { class: `mg-cost mg-${prospect}-target`, "aria-hidden": true },
      SIGNS[prospect] ?? cost,
    ),
    spoken(", ", say("mindgame/moves:prospect", { prospect, cost })),
  ];
}

/** @param {Table} table */
export function targetStep(table) {
  const { type, card, targets, closed } = /** @type {LegalAction} */ (
    table.action(table.draft.card)
  );
  const choices = [
    ...targets.map((it) => ({ seat: it.seat, badge: badgeOf(it) })),
    ...closed.map(({ seat, reason }) => ({
      seat,
      off: say("mindgame/moves:closed", { reason: reason ?? "other" }),
    })),
  ];
  const question = rich("mindgame/moves:on-whom", { type, card: cardName(table, card) });
  return [
    prompt([question, spoken(" ", table.card(card).text)], stoppers(table, targets)),
    faces(table, backButton(table, {}), choices),
  ];
}
