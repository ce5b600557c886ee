/** What the coach lays on the table: moves side by side with their odds, and the clues behind them. */

import { classes, h, update } from "../lib/draw.js";
import { rich, say } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { caption, party } from "./felt.js";
import { otherName } from "./source.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Reason } from "../lib/schema.js" */
/** @import { Link } from "./felt.js" */
/** @import { AnyTable } from "./state.js" */

/**
 * A move that could be made here. With no `move`, it is to wait.
 * @typedef {{role: "played" | "tried" | "best" | "hint", move: any, chance: number | null, reason?: Reason}} Option
 */

/**
 * A game's picture of such a move. `odds` is what its chance is the chance of.
 * @typedef {{art: Content, words?: Content, to?: number[], odds?: Content}} Sketch
 */

/** So many chips leave room in their row for its title. */
const ROOMY = 10;

/** @param {Option} option */
const isAdvised = ({ role }) => role === "best" || role === "hint";

/** @param {AnyTable} table @param {Option} _ @param {number} seat @returns {Sketch} */
const waiting = (table, _, seat) => ({ art: party(table, [seat]), words: say("coach:wait") });

/** It is about the position on the table, before any of its moves. */
export class Counsel {
  /** The earlier move that the table shows in place of the options. @type {number | null} */
  clue = null;

  /** @param {number} seat whose choice it is @param {Option[]} options */
  constructor(seat, options) {
    this.seat = seat;
    this.options = options;
    this.reasons = options.flatMap((it) => it.reason ?? []);
  }

  /** The move to light on the table. A clue puts it aside, and the reasons too. */
  get advised() {
    return this.clue ? undefined : this.options.find(isAdvised)?.move;
  }

  /** The reasons that name a seat, a card or a set of cards. @param {string} fact @param {unknown} value */
  naming(fact, value) {
    const reasons = this.clue ? [] : this.reasons;
    return reasons.filter(({ facts }) => [Object(facts)[fact]].flat().includes(value));
  }

  /** A button for each move that a reason rests on. */
  chips() {
    const numbers = [...new Set(this.reasons.flatMap((it) => it.clues))].sort((a, b) => a - b);
    /** @param {number} number */
    const chip = (number) =>
      button(number, () => update(this, { clue: number === this.clue ? null : number }), {
        key: number,
        id: `clue-${number}`,
        kind: "clue-chip",
        "aria-label": say("coach:clue", { number }),
        "aria-pressed": number === this.clue,
      });
    const title = h(
      "small",
      { class: classes(numbers.length > ROOMY && "spoken") },
      say("coach:clues", { count: numbers.length }),
    );
    return numbers.length > 0 && h("p", { class: "clue-chips" }, title, numbers.map(chip));
  }

  /**
   * The middle of the table, and its lines, unless a clue is there.
   * @template {AnyTable} Table
   * @param {Table} table
   * @param {(table: Table, option: Option, seat: number) => Sketch} sketch
   * @returns {{links: Link[], middle: Content} | null}
   */
  lay(table, sketch) {
    if (this.clue) return null;
    const { seat, options } = this;
    /** @type {Link[]} */
    const links = [];
    const plates = options.map((option) => {
      const { role, move } = option;
      const { art, words, to, odds } = (move ? sketch : waiting)(table, option, seat);
      const kind = isAdvised(option) ? "advised" : "passed";
      for (const other of to ?? []) links.push([seat, other, kind]);
      return h(
        "li",
        { key: role, class: `option ${kind}`, "data-id": role },
        h("b", { class: "role" }, say("coach:role", { role })),
        h("span", { class: "sketch" }, art),
        words && h("span", null, words),
        odds && h("span", { class: "chance" }, odds),
      );
    });
    const number = table.view.events.length + 1;
    const player = otherName({ ...table.now, seat: null }, seat, number);
    const reader = seat === table.view.seat && !player ? "mover" : "none";
    const when = { reader, name: table.who(seat, null, player), number };
    const isLive = options[0].role === "hint";
    const middle = [
      h("ul", { class: "options" }, plates),
      !isLive && caption(rich("coach:before", when)),
    ];
    return { links, middle };
  }

  /** From a clue. */
  wayBack() {
    const label = rich("coach:back-from-clue", { number: this.clue });
    return button(label, () => update(this, { clue: null }), { id: "unclue", kind: "unclue" });
  }
}
