/** What only someone who is alone with bots may do: hurry or hold them, take a move back, or start over. */

import { h, redraw, toast, update } from "../lib/draw.js";
import { keep, recall } from "../lib/storage.js";
import { isYourTurn, peopleAt } from "../screen/source.js";
import { acceptsLoss, acceptsNoGain } from "../screen/stakes.js";
import { button, primary } from "../ui/controls.js";
import { buttonRow } from "../ui/elements.js";
import { setting } from "../ui/setting.js";

/** @import { LiveTable } from "../connection/socket.js" */

/** Long enough to see how your own move turned out. */
const GLANCE_MS = 1100;
/** Bots that think for longer are watched, so that the table never seems stuck. */
const LONGEST_HOLD_MS = 1500;

export class Alone {
  /** When the bots were asked to play on, or 0. */
  hurriedAt = 0;
  /** The `seq` to which they last did. */
  arrivedAt = -1;
  timer = 0;
  /** The `seq` at which they were asked to wait, if they were. @type {number | null} */
  heldAt = null;
  /** The last such request, so that they arrive in order. @type {Promise<unknown>} */
  holding = Promise.resolve();
  /** On the button that hurries them, if there is one. */
  label = "";

  /** @param {LiveTable} live */
  constructor(live) {
    this.live = live;
  }

  get applies() {
    const { now } = this.live;
    return now.status === "playing" && now.seat !== null && peopleAt(now) === 1;
  }

  get ownMoves() {
    const { view, seat } = this.live.now;
    return view.events.filter((/** @type {{seat: number}} */ event) => event.seat === seat).length;
  }

  get waiting() {
    return this.applies && !isYourTurn(this.live.now) && !this.live.now.paused;
  }

  /** Call at each change. @returns {boolean} whether it would only flash by, and so is not shown */
  holdsBack() {
    if (!this.waiting) {
      this.arrivedAt = this.hurriedAt ? this.live.now.seq : this.arrivedAt;
      clearTimeout(this.timer);
      this.hurriedAt = this.timer = 0;
    } else if (recall("hurry") && !this.hurriedAt) {
      this.timer ||= setTimeout(() => this.hurry(), GLANCE_MS);
    }
    return Date.now() - this.hurriedAt < LONGEST_HOLD_MS;
  }

  /** Call at each drawing. @param {boolean} wanted whether a move out of turn is being made */
  hold(wanted) {
    const at = wanted && this.waiting ? this.live.now.seq : null;
    if (at === this.heldAt) return;
    this.heldAt = at;
    const request = () => this.live.ask("hold", { held: at !== null });
    if (this.applies) this.holding = this.holding.then(request).catch(() => {});
  }

  async hurry() {
    this.timer = 0;
    if (!this.waiting || this.hurriedAt || this.heldAt !== null) return;
    update(this, { hurriedAt: Date.now() });
    if (!(await this.live.post("skip", { until: "turn" }))) update(this, { hurriedAt: 0 });
  }

  /** @returns {Promise<boolean>} whether it was taken back */
  async takeBack() {
    if (!(await acceptsNoGain(this.live.now, "Take your move back?", "Take it back"))) return false;
    const moved = await this.live.post("undo");
    if (!moved) return false;
    this.arrivedAt = -1;
    this.live.moveTo(moved.table);
    toast("Move taken back. A win now counts as practice");
    return true;
  }

  /** A poor deal may be thrown in, but not a game that is going badly. @param {string} label */
  async giveUp(label) {
    const { live } = this;
    if (!this.ownMoves && live.now.call_off === "host") return live.post("end");
    return (await acceptsLoss(live.now, `${label}?`, label)) && live.post("concede");
  }

  async dealAgain() {
    if (await this.giveUp("Deal again")) await this.live.post("rematch");
  }

  /** @param {() => void} [then] */
  takeBackButton(then) {
    const act = async () => (await this.takeBack()) && then?.();
    return this.ownMoves > 0 && button("Take back", act, { key: "back", id: "take-back" });
  }

  /** For the action bar, while it is a bot's turn. @param {boolean} [suspense] whether a change would give an outcome away */
  buttons(suspense) {
    const label = this.live.now.can_skip ? "Skip to the end" : "To my turn";
    if (!suspense) this.label = this.applies ? label : "";
    if (!this.label || !(suspense || this.waiting)) return null;
    return h(
      "div",
      { key: "alone", class: "row alone" },
      !suspense && this.takeBackButton(),
      primary(this.hurriedAt ? "Playing on…" : this.label, () => this.hurry(), {
        key: "hurry",
        id: "hurry",
      }),
    );
  }

  /** @param {() => void} close the menu */
  menu(close) {
    if (!this.applies) return null;
    /** @param {boolean} wanted */
    const pick = (wanted) => {
      keep("hurry", wanted);
      this.holdsBack();
      redraw();
    };
    const giveUp = async () => (await this.giveUp("Give up")) && close();
    return [
      setting("settings:hurry", [false, true], Boolean(recall("hurry")), pick),
      buttonRow(
        this.takeBackButton(close),
        button("Deal again", () => this.dealAgain(), { id: "deal-again" }),
        button("Give up", giveUp, { id: "give-up" }),
      ),
    ];
  }
}
