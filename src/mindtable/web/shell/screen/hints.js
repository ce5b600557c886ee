/** Hints: asking for one, and the parts that a game shows it with. None is ever played unasked. */

import { call } from "../lib/api.js";
import { complain, focusOn, h, redraw } from "../lib/draw.js";
import { whyLocked } from "../table/rematch.js";
import { button, choice } from "../ui/controls.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Content } from "../lib/draw.js" */

/** @template Move */
export class Hints {
  /** @type {{seq: number, move: Move, why: string} | null} */
  latest = null;
  /** The `seq` at which one was asked for and not dismissed. Any move leaves it behind. */
  openAt = -1;

  /** @param {LiveTable} live @param {(move: Move) => void} point shows the move on the table */
  constructor(live, point) {
    this.live = live;
    this.point = point;
  }

  get offered() {
    const { can_hint: allowed, seat, view } = this.live.now;
    return allowed && view.turn === seat;
  }

  /** Whether a hint is on screen, or on its way there. */
  get open() {
    return this.offered && this.openAt === this.live.now.seq;
  }

  get shown() {
    return this.open && this.latest?.seq === this.openAt ? this.latest : null;
  }

  async ask() {
    const { path, token, now } = this.live;
    this.openAt = now.seq;
    if (!this.shown) {
      redraw();
      focusOn(".hint-words");
      try {
        this.latest = await call(`${path}/hint`, { body: {}, token });
      } catch (error) {
        // Of no interest once the game has moved on, or the player has stopped waiting.
        if (this.openAt !== now.seq || !this.open) return;
        this.dismiss();
        return complain(error);
      }
    }
    redraw();
    if (this.shown) this.point(this.shown.move);
  }

  dismiss() {
    this.openAt = -1;
    redraw();
    focusOn(".sheet .hint-button", ".hint-button");
  }

  button() {
    const told = hasCompany(this.live) ? "Everyone is told that you took one." : undefined;
    const options = { kind: "button hint-button", title: told, off: whyLocked(this.live) };
    return this.offered && button("Hint", () => this.ask(), { key: "hint", ...options });
  }

  /** The move and its reason. It may name players, so no term in it is underlined. */
  words() {
    return h(
      "p",
      { key: "words", class: "hint-words", role: "status", tabIndex: -1 },
      h("b", null, "Hint"),
      " ",
      this.shown?.why ?? "Thinking…",
    );
  }

  /**
   * An action bar's content while a hint is open.
   * @param {(move: Move) => [label: Content, detail?: Content]} describe for the button that plays it
   */
  step(describe) {
    const { live, shown } = this;
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => event.key === "Escape" && this.dismiss();
    const [label, detail] = shown ? describe(shown.move) : [];
    const take =
      shown &&
      button(
        [h("span", null, label), detail && [" ", h("small", null, detail)]],
        () => live.play(/** @type {object} */ (shown.move)),
        { kind: "button primary", off: whyLocked(live) },
      );
    return h(
      "div",
      { key: "hint", class: "hint", onKeyDown },
      this.words(),
      h(
        "div",
        { class: "hint-answers" },
        button(shown ? "Dismiss" : "Cancel", () => this.dismiss()),
        take,
      ),
    );
  }
}

/** @param {LiveTable} live */
const hasCompany = (live) => live.now.seats.filter((seat) => seat && !seat.bot).length > 1;

/** Scroll, if need be, until the bar covers none of it. @param {string} selector */
export function uncover(selector) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  const floor = document.querySelector(".bar")?.getBoundingClientRect().top;
  if (!box || !floor) return;
  const margin = 10;
  scrollBy(0, Math.min(box.top - margin, Math.max(0, box.bottom + margin - floor)));
}

/** The table's setting. In play it matters only in company. @param {LiveTable} live */
export function hintsChoice(live) {
  const { hints, status } = live.now;
  if (status !== "lobby" && !hasCompany(live)) return null;
  return choice({
    name: "hints",
    label: "Hints",
    options: [
      [false, "Only alone with bots"],
      [true, "For everyone"],
    ],
    value: hints,
    pick: live.isHost ? (value) => live.post("settings", { hints: value }) : null,
    help: hints
      ? "Anyone may ask the best bot for a move. The table is told who asked, but not what it said."
      : "With two or more people at the table, nobody gets hints.",
  });
}
