/** The last step of an Action: its cost line by line, the payment, and the move itself. */

import { h } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { menu, primary } from "../../shell/ui/controls.js";
import { aimOf, cardName, cardSum, explainsCard, summary } from "../cards/cards.js";
import { backButton, buttons, commit } from "./buttons.js";
import { due } from "./draft.js";
import { hasOneTarget } from "./play.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { ChiCard, LegalAction, Payment, Target } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** The Action as drafted so far. @param {Table} table */
export function drafted(table) {
  const action = /** @type {LegalAction} */ (table.action(table.draft.card));
  const target = /** @type {Target} */ (
    action.targets.find((it) => it.seat === table.draft.target)
  );
  const payment = /** @type {Payment} */ (table.draft.payment ?? target.cheapest);
  const move = { type: action.type, card: action.card, target: target.seat, ...payment };
  return { action, target, payment, move };
}

/** @param {Table} table */
export function payStep(table) {
  const { action, target, payment, move } = drafted(table);
  const { card } = action;
  const reach = aimOf(table.card(card));
  const title = rich("mindgame/table:action", {
    type: action.type,
    card: cardName(table, card),
    reach,
    target: table.who(target.seat, "yourself"),
  });
  const picking = target.pick?.do === "name" ? "Choose names" : "Choose cards";
  const warning = warn(table, target);
  const type = action.type === "attack" && (target.blocked || target.futile) ? "idle" : action.type;
  const label = say("mindgame/table:confirm-action", { type, reach });
  return [
    prompt(summary(table.card(card), title)),
    h("div", { class: "mg-bill" }, ledger(table, target, payment), menus(table, target, payment)),
    warning && h("p", { class: "caution", role: "alert" }, warning),
    buttons(
      backButton(table, { plan: "play", card: hasOneTarget(action) ? undefined : card }),
      target.pick
        ? primary(picking, () => table.change({ picking: true }), { id: "pick" })
        : commit(table, label, move),
    ),
  ];
}

/** The rivals whom an Attack will reach. @param {Table} table @param {Target} target */
export function reached({ seats, view }, { seat, skips, blockers }) {
  if (seat !== view.seat) return [seat];
  return seats.map((_, n) => n).filter((it) => ![seat, ...skips, ...blockers].includes(it));
}

/** @param {Table} table @param {Target} target */
function warn(table, { seat, blocked, futile, skips, blockers, reflectors }) {
  /** @param {number} owner */
  const being = (owner) => table.card(table.view.beings[owner] ?? "");
  /** @param {number} owner */
  function threat(owner) {
    const how = reflectors.includes(owner) ? "reflect" : owner === seat ? "all" : "owner";
    return [rich("mindgame/table:blocks", { how, being: cardName(table, being(owner).id) }), " "];
  }
  const skipped = skips.map((it) => [table.who(it), " (", cardName(table, being(it).id), ")"]);
  const lines = [
    skips.length > 0 && [rich("mindgame/table:skips", { names: listed(skipped) }), " "],
    ...blockers.map((it) => [table.whose(it), " ", threat(it)]),
    blocked && !blockers.length && summary(being(seat), threat(seat)),
    futile && !blocked && "This Attack has no card to act on. ",
    (blocked || futile) && "You still pay.",
  ];
  return lines.some(Boolean) && lines;
}

/** @param {Table} table @param {Target} target @param {Payment} payment */
function ledger(table, target, { pay, discount }) {
  /** @param {Content} label @param {Content} amount */
  const line = (label, amount) => h("li", null, h("span", null, label), " ", h("b", null, amount));
  /** @param {number} change */
  const signed = (change) => (change > 0 ? `+${change}` : `−${-change}`);
  /** @param {string} id */
  const name = (id) =>
    h("bdi", { class: "term", ...explainsCard(table.card(id)) }, table.card(id).name);
  const owed = due(target, discount);
  const paid = pay.reduce((sum, id) => sum + /** @type {ChiCard} */ (table.card(id)).value, 0);
  return h(
    "ul",
    { class: "mg-ledger", "aria-label": "The cost" },
    line("Printed cost", target.printed),
    target.changes.map(({ seat, being, change }) =>
      line([seat === table.view.seat ? "Your " : "Their ", name(being)], signed(change)),
    ),
    discount && line(["Showing ", name(discount), " to all"], signed(owed - target.cost)),
    line(paid > owed ? `To pay (no change from ${paid})` : "To pay", `${owed} Chi`),
  );
}

/** @param {Table} table @param {Target} target @param {Payment} payment */
function menus(table, target, { pay, discount }) {
  const { payments, discounts } = table.view.legal;
  /** @param {string | null} shown */
  const ways = (shown) => payments[due(target, shown)] ?? [];
  /** @param {string[]} way */
  const paying = (way) =>
    say("mindgame/table:pay", { count: way.length, cards: cardSum(table, way) });
  const shows = [null, ...discounts].filter((shown) => ways(shown).length);
  return h(
    "div",
    { class: "mg-menus stacked" },
    menu(
      "pay",
      "Chi to pay with",
      ways(discount).map((way) => [way.join(" "), paying(way)]),
      pay.join(" "),
      (way) => table.change({ payment: { pay: way ? way.split(" ") : [], discount } }),
    ),
    discounts.length > 0 &&
      menu(
        "discount",
        "Affinity to show for a discount",
        shows.map((id) => (id ? [id, `Show ${table.card(id).name}`] : ["", "Show no Affinity"])),
        discount ?? "",
        (id) => table.change({ payment: { pay: ways(id || null)[0], discount: id || null } }),
      ),
  );
}
