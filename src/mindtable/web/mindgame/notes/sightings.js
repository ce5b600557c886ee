/** Where this seat last saw each rival's cards, gathered from its own events. */

/** @import { Table } from "../table/state.js" */
/** @import { Card, GameEvent, Outcome } from "../types.js" */

/**
 * @typedef {object} Sighting
 * @property {Card} card
 * @property {string} pile
 * @property {number} round
 * @property {boolean} doubted whether its holder has since lost a card that we did not see
 */

/** @type {WeakMap<object, Sighting[][]>} */
const remembered = new WeakMap();

/** By seat: one sighting for each kind of card. @param {Table} table */
export function sightings(table) {
  const found = remembered.get(table.turns) ?? new Notebook(table).read();
  remembered.set(table.turns, found);
  return found;
}

class Notebook {
  round = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Map<string, Sighting>[]} */
    this.pages = table.seats.map(() => new Map());
  }

  read() {
    const { turns, view } = this.table;
    for (const turn of turns) {
      this.round = turn.round;
      for (const event of turn.events) this.note(event);
    }
    if (view.seat !== null) this.saw(view.seat, "hand", [...view.hand, ...view.memory]);
    return this.pages.map((page) => [...page.values()]);
  }

  /** @param {GameEvent} event */
  note(event) {
    const { seat } = event;
    if (event.type === "reveal") {
      this.pages[seat].clear();
      this.saw(seat, "memory", event.memory);
      this.saw(seat, "hand", event.hand);
    }
    if (event.type === "pickup" && event.count === 1) this.saw(seat, "hand", event.cards ?? []);
    if (event.type === "place" || event.type === "attack") {
      this.saw(seat, "hand", event.discount ? [event.card, event.discount] : [event.card]);
      this.lost(seat, event.type === "place" ? [event.card, ...event.pay] : event.pay);
    }
    if (event.type === "attack" || (event.type === "pick" && event.card)) {
      for (const outcome of event.outcomes) this.befell(outcome, event);
    }
  }

  /** @param {Outcome} outcome @param {{seat: number, target: number, card: string | null}} attack */
  befell(outcome, { seat, target, card }) {
    const { do: deed, owner, from, count, cards } = outcome;
    if (deed === "see" && cards) {
      /** @type {{from: string, see?: unknown}[]} */
      const steps = this.table.card(card ?? "").effect;
      const whole = steps.every((step) => step.from !== from || step.see === "all");
      if (whole) this.sawAll(owner, from, cards);
      this.saw(owner, from, cards);
    }
    if (deed === "sink") this.saw(owner, "memory", cards ?? []);
    if (!count || !["take", "give", "bury"].includes(deed)) return;
    if (!cards) this.lostUnseen(outcome);
    else if (from !== "being") this.lost(owner, cards);
    if (deed !== "bury") this.saw(deed === "take" ? seat : target, "hand", cards ?? []);
  }

  /** @param {number} seat @param {string} pile @param {string[]} ids */
  saw(seat, pile, ids) {
    for (const card of ids.map(this.table.card)) {
      if (card.copies === 1) for (const page of this.pages) page.delete(card.id);
      this.pages[seat].set(card.id, { card, pile, round: this.round, doubted: false });
    }
  }

  /** A card missing from a whole pile is in the other one, unless it was lost unseen. @param {number} seat @param {string} pile @param {string[]} ids */
  sawAll(seat, pile, ids) {
    for (const [id, sighting] of this.pages[seat]) {
      if (sighting.pile === pile && !ids.includes(id))
        sighting.pile = pile === "hand" ? "memory" : "hand";
    }
  }

  /** @param {Outcome} outcome */
  lostUnseen({ owner, only, chi, count }) {
    const kind = chi === count ? "chi" : only;
    for (const sighting of this.pages[owner].values()) {
      if (!kind || sighting.card.kind === kind) sighting.doubted = true;
    }
  }

  /** @param {number} seat @param {string[]} ids */
  lost(seat, ids) {
    for (const id of ids) this.pages[seat].delete(id);
  }
}
