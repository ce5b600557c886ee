/** The last step of an Action: the payment, which is lifted from the Hand, and the move itself. */

import { h } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { spoken } from "../../shell/ui/elements.js";
import { aimOf, cardName, cardSum, token, without } from "../cards/cards.js";
import { backButton, buttons, commit, option } from "./buttons.js";
import { due } from "./draft.js";

/** @import { LegalAction, Target } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** Whether the card could never be aimed at anyone else. @param {LegalAction} action */
export const hasOneTarget = ({ targets, closed }) => targets.length + closed.length === 1;

/** The ways to pay that have no card to spare, cheapest first. @param {Table} table @param {number} amount */
function waysToPay(table, amount) {
  const ways = table.view.legal.payments[amount] ?? [];
  return ways.filter((way) => !ways.some((less) => less !== way && !without(less, way).length));
}

/** The Action as drafted so far. No Affinity is shown unless the player says so. @param {Table} table */
export function drafted(table) {
  const action = /** @type {LegalAction} */ (table.action(table.draft.card));
  const target = /** @type {Target} */ (
    action.targets.find((it) => it.seat === table.draft.target)
  );
  const [plain] = waysToPay(table, target.cost);
  const payment = table.draft.payment ?? { pay: plain ?? [], discount: null };
  const short = plain || payment.discount ? null : say("mindgame/moves:must-show");
  const price = short
    ? say("mindgame/moves:short")
    : say("mindgame/moves:pay", { count: payment.pay.length, cards: cardSum(table, payment.pay) });
  const move = { type: action.type, card: action.card, target: target.seat, ...payment };
  return { action, target, payment, move, price, short };
}

/** What a tap on Chi or an Affinity does to the payment, if anything. @param {Table} table @param {string} id */
export function payWith(table, id) {
  if (table.stage !== "pay") return null;
  const { target, payment } = drafted(table);
  /** @param {string | null} discount @param {string[]} [pay] */
  const change = (discount, pay = waysToPay(table, due(target, discount))[0]) =>
    table.change({ payment: pay && { pay, discount } });
  if (target.cheapest?.discount && table.view.legal.discounts.includes(id))
    return () => change(payment.discount === id ? null : id);
  const ways = waysToPay(table, due(target, payment.discount));
  const at = ways.findIndex((way) => `${way}` === `${payment.pay}`);
  const other = payment.pay.includes(id)
    ? ways.length > 1 && ways[(at + 1) % ways.length]
    : ways.find((way) => way.includes(id));
  return other ? () => change(payment.discount, other) : null;
}

/** Offered only where it saves Chi. @param {Table} table */
export function discountButton(table) {
  const { target, payment } = drafted(table);
  const id = payment.discount ?? target.cheapest?.discount;
  const toggle = id && payWith(table, id);
  if (!toggle) return null;
  const card = table.card(id);
  const need = waysToPay(table, target.cost).length ? "may" : "must";
  const label = say("mindgame/moves:show", { card: card.name });
  return option(label, say("mindgame/moves:saving", { need }), toggle, {
    id: "discount",
    art: token(card),
    "aria-pressed": Boolean(payment.discount),
  });
}

/** @param {Table} table */
export function payStep(table) {
  const { action, target, move, price, short } = drafted(table);
  const card = table.card(action.card);
  const reach = aimOf(card);
  const title = rich("mindgame/moves:action", {
    type: action.type,
    card: cardName(table, card.id),
    reach,
    target: table.who(target.seat, "yourself"),
  });
  const { pick, blocked, futile } = target;
  const choice = pick && (pick.do === "name" ? "name" : "cards");
  const type = choice ?? (blocked || futile ? "idle" : action.type);
  const label = say("mindgame/moves:confirm-action", { type, reach });
  const choose = () => table.change({ picking: true });
  return [
    prompt([title, spoken(". ", card.text)], warning(table, target) || aboutCost(table)),
    buttons(
      backButton(table, hasOneTarget(action) ? {} : { plan: "play", card: card.id }),
      discountButton(table),
      pick
        ? option(label, price, choose, { id: "pick", primary: true, off: short })
        : commit(table, label, move, { detail: price, off: short }),
    ),
  ];
}

/** @param {Table} table */
function aboutCost(table) {
  const { target, payment, short } = drafted(table);
  const changes = target.changes.map(({ being, change }) => {
    const values = { way: change > 0 ? "more" : "less", amount: Math.abs(change) };
    return [rich("mindgame/moves:cost-change", { ...values, being: cardName(table, being) }), " "];
  });
  const hasChoice = waysToPay(table, due(target, payment.discount)).length > 1;
  return changes.length ? changes : short || (hasChoice && say("mindgame/moves:other-chi"));
}

/** Who would block an Attack on any of these, and who would turn it back. @param {Table} table @param {Target[]} targets */
export function stoppers(table, targets) {
  const reflecting = targets.flatMap((it) => it.reflectors);
  const blocking = targets
    .flatMap(({ blockers, blocked, seat }) => (blockers.length || !blocked ? blockers : seat))
    .filter((it) => !reflecting.includes(it));
  /** One is named with their Being. @param {number[]} seats */
  const names = (seats) =>
    seats.length > 1
      ? listed(seats.map((it) => table.who(it)))
      : [table.whose(seats[0]), " ", cardName(table, table.view.beings[seats[0]] ?? "")];
  const lines = [
    reflecting.length > 0 && [rich("mindgame/moves:reflects", { names: names(reflecting) }), " "],
    blocking.length > 0 && [rich("mindgame/moves:blocks", { names: names(blocking) }), " "],
  ];
  return lines.some(Boolean) && lines;
}

/** @param {Table} table @param {Target} target */
export function warning(table, target) {
  const { blocked, futile, skips } = target;
  const names = listed(skips.map((it) => table.who(it)));
  const lines = [
    skips.length > 0 && [rich("mindgame/moves:skips", { names }), " "],
    stoppers(table, [target]),
    futile && !blocked && [say("mindgame/moves:futile"), " "],
    (blocked || futile) && say("mindgame/moves:still-pay"),
  ];
  return lines.some(Boolean) && h("span", { class: "bad", role: "alert" }, lines);
}
