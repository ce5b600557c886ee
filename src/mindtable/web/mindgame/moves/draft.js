/** A half-made move. It outlasts a reload, so what comes back is checked against the position. */

/** @import { LegalPickup, Payment, Target, View } from "../schema.js" */

/**
 * @typedef {object} Draft
 * @property {"meditate" | "play" | "reveal"} [plan]
 * @property {LegalPickup["source"] | "none"} [source] to pick up from
 * @property {string} [card] to play or to store
 * @property {number} [target] of the card, or the seat to pick
 * @property {Payment} [payment] if not the cheapest
 * @property {boolean} [picking] whether the sheet for a pick is open
 * @property {string[]} [picked] as `copiesIn` names them
 * @property {string} [tapped] the card whose text is shown
 */

/** A name for each card that survives a change to the others: `rip#0`, `rip#1`. @param {string[]} ids */
export const copiesIn = (ids) =>
  ids.map((id, n) => `${id}#${ids.slice(0, n).filter((it) => it === id).length}`);

/** @param {Target} target @param {string | null} discount */
export const due = (target, discount) =>
  discount ? (target.discounted ?? target.cost) : target.cost;

/** As much of a kept draft as is legal now. @param {View} view @param {any} kept @returns {Draft} */
export function sound({ legal, phase }, kept) {
  const { plan, source, card, target, payment, picking, picked, tapped } = kept ?? {};
  const picks = {
    picking: typeof picking === "boolean" ? picking : undefined,
    picked: Array.isArray(picked) ? [...new Set(picked)] : [],
    tapped,
  };
  if (legal.pick) return { ...picks, target: legal.pick.seats.find((it) => it === target) };
  if (phase === "turn" && plan === "play") {
    const action = legal.actions.find((it) => it.card === card && it.targets.length);
    const aim = action?.targets.find((it) => it.seat === target);
    if (!action) return {};
    if (!aim) return { plan, card };
    return { plan, card, target, payment: soundPayment(legal, aim, payment), ...picks };
  }
  if (phase === "turn" && (plan !== "meditate" || legal.meditate)) {
    return plan === "reveal" ? { plan } : {};
  }
  const pickup = legal.pickup.find((it) => it.source === source && it.store);
  const storable = pickup?.store ?? legal.store?.cards ?? [];
  return {
    plan: phase === "turn" ? "meditate" : undefined,
    source: source === "none" && legal.store ? source : pickup?.source,
    card: storable.find((it) => it === card),
  };
}

/** @param {View["legal"]} legal @param {Target} target @param {any} payment */
function soundPayment({ payments, discounts }, target, payment) {
  const discount = discounts.find((it) => it === payment?.discount) ?? null;
  const pay = payments[due(target, discount)]?.find(
    (way) => JSON.stringify(way) === JSON.stringify(payment?.pay),
  );
  return pay && { pay, discount };
}
