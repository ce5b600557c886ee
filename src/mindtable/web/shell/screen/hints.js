/** Hints: asking for one, and the parts that a game shows it with. None is ever played unasked. */

import { complain, focusOn, h, redraw, update } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { button, primary } from "../ui/controls.js";
import { Counsel } from "./counsel.js";
import { uncoverHand } from "./layout.js";
import { retryIfPreparing } from "./preparing.js";
import { isYourTurn, peopleAt } from "./source.js";
import { acceptsNoGain } from "./stakes.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Advice } from "../lib/schema.js" */
/** @import { Source } from "./source.js" */

const SLOW_MS = 4000;

/** @template Move */
export class Hints {
  /** @type {(Advice & {move: Move, counsel: Counsel}) | null} */
  latest = null;
  /** The `seq` at which one was asked for and not dismissed. Any move leaves it behind. */
  openAt = -1;
  /** What stands in its place until it comes. */
  meanwhile = "";

  /** @param {Source} source @param {(move: Move) => void} [point] a game's own way to show the move */
  constructor(source, point) {
    this.source = source;
    this.point = point;
  }

  get offered() {
    return Boolean(this.source.now.can_hint) && isYourTurn(this.source.now);
  }

  /** Whether a hint is on screen, or on its way there. */
  get open() {
    return this.offered && this.openAt === this.source.now.seq;
  }

  get shown() {
    return this.open && this.latest?.seq === this.openAt ? this.latest : null;
  }

  async ask() {
    if (!(await acceptsNoGain(this.source.now, "Take a hint?", "Take it")) || !this.offered) return;
    this.openAt = this.source.now.seq;
    this.meanwhile = say("coach:hint-thinking");
    redraw();
    focusOn(".hint-words");
    await this.fetch(this.openAt);
  }

  /** @param {number} seq */
  async fetch(seq) {
    // Of no interest once the game has moved on, or the player has stopped waiting.
    const wanted = () => this.openAt === seq && this.open;
    if (!this.shown) {
      const timer = setTimeout(() => update(this, { meanwhile: say("coach:hint-slow") }), SLOW_MS);
      try {
        const advice = await this.source.ask?.("hint", {});
        const { move, chance, reasons } = advice;
        const counsel = new Counsel(this.source.now.seat ?? 0, [
          { role: "hint", move, chance, reason: reasons[0] },
        ]);
        this.latest = { ...advice, counsel };
      } catch (error) {
        if (!wanted()) return;
        if (retryIfPreparing(error, () => wanted() && this.fetch(seq)))
          return update(this, { meanwhile: say("coach:hint-preparing") });
        this.dismiss();
        return complain(error);
      } finally {
        clearTimeout(timer);
      }
    }
    redraw();
    if (!this.shown) return;
    uncoverHand();
    this.point?.(this.shown.move);
  }

  dismiss() {
    this.openAt = -1;
    if (this.latest) this.latest.counsel.clue = null;
    redraw();
    focusOn(".sheet .hint-button", ".hint-button");
  }

  button() {
    const told = peopleAt(this.source.now) > 1 ? say("coach:hint-told") : undefined;
    const options = { kind: "button hint-button", title: told, off: this.source.locked };
    return (
      this.offered &&
      button(say("coach:hint"), () => this.ask(), { key: "hint", id: "hint", ...options })
    );
  }

  /** The move and its reason. It may name players, so no term in it is underlined. */
  words() {
    return h(
      "p",
      { key: "words", class: "hint-words", role: "status", tabIndex: -1 },
      h("b", null, say("coach:hint")),
      " ",
      this.shown?.why ?? this.meanwhile,
    );
  }

  /**
   * An action bar's content while a hint is open.
   * @param {(move: Move) => [label: Content, detail?: Content]} describe for the button that plays it
   */
  step(describe) {
    const { source, shown } = this;
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) =>
      event.key === "Escape" &&
      (shown?.counsel.clue ? update(shown.counsel, { clue: null }) : this.dismiss());
    const [label, detail] = shown ? describe(shown.move) : [];
    const take =
      shown &&
      primary(
        [h("span", null, label), detail && [" ", h("small", null, detail)]],
        () => source.play?.(shown.move),
        { id: "follow", off: source.locked },
      );
    return h(
      "div",
      { key: "hint", class: "hint stacked", onKeyDown },
      this.words(),
      shown?.counsel.chips(),
      h(
        "div",
        { class: "hint-answers" },
        button(
          say("coach:hint-close", { state: shown ? "shown" : "coming" }),
          () => this.dismiss(),
          { id: "dismiss" },
        ),
        take,
      ),
    );
  }
}
