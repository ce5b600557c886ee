/** The coach: a panel under the table that says what to do, and explains a tap on anything else. */

import { Component } from "../../vendor/preact.module.js";
import { h } from "../lib/draw.js";
import { rich, say } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { topSheet } from "../ui/sheet.js";
import { bringIntoView, find, light } from "./spotlight.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Cue, Slip, Target } from "./types.js" */

/**
 * @typedef {object} Props
 * @property {Cue[]} cues The last of them whose control is on screen is the one due.
 * @property {Slip[]} slips
 * @property {string} slip Why the last tap did nothing.
 * @property {(words: string) => void} explain
 * @property {() => void} next
 * @property {Content} news
 * @property {Content} controls
 * @property {Content} onward The button for a cue that has no control on the table.
 */

/** For a sheet that the learner opened to look at something. @type {Cue} */
const DETOUR = { say: "tutorial:detour", tap: ".sheet .close" };

/** @extends {Component<Props>} */
class Coach extends Component {
  /** @type {Cue | undefined} */
  cue;
  /** What was lit, and beside which words, when the page was last scrolled. @type {unknown[]} */
  placed = [];
  /** @type {{current: HTMLElement | null}} */
  panel = { current: null };

  componentDidMount() {
    const panel = /** @type {HTMLElement} */ (this.panel.current);
    // The action bar and the sheets stand on top of the coach, so it never covers a control.
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--coach", `${panel.offsetHeight}px`);
      this.follow();
    }).observe(panel);
    for (const type of ["click", "change"]) addEventListener(type, this.onTap, { capture: true });
    addEventListener("resize", () => this.follow());
    this.follow();
  }

  componentDidUpdate() {
    this.follow();
  }

  /** The screen alone says how far a move has got, so Cancel, Back and a reload all just work. */
  due() {
    const { cues } = this.props;
    const sheet = topSheet();
    /** @param {Cue} cue */
    const applies = ({ tap, when }) =>
      (!when || find(when).length > 0) &&
      (tap ? find(tap).some((it) => !sheet || sheet.contains(it)) : !sheet);
    return cues.filter(applies).pop() ?? (sheet ? DETOUR : cues[0]);
  }

  follow() {
    const cue = this.due();
    if (cue !== this.cue) {
      this.cue = cue;
      return this.forceUpdate();
    }
    const [toTap, toSee] = [find(cue.tap ?? ".coach .onward"), find(cue.see)];
    light(toTap, toSee);
    document.body.classList.toggle("reading", !cue.tap);
    const placed = [cue, toTap[0], this.props.slip, this.panel.current?.offsetHeight, innerWidth];
    if (placed.every((it, n) => it === this.placed[n])) return;
    this.placed = placed;
    // After the game's own scrolling and focusing, and once --coach is known.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        if (this.placed !== placed) return; // a quick learner is at the next cue already
        for (const element of [...toSee, ...toTap.slice(0, 1)]) bringIntoView(element);
        toTap[0]?.focus({ preventScroll: true });
      }),
    );
  }

  /** @param {Event} event */
  onTap = (event) => {
    const { cue, props } = this;
    const tapped = /** @type {HTMLElement} */ (event.target);
    /** @param {string | undefined} target */
    const hits = (target) => find(target).some((it) => it.contains(tapped));
    // A menu may be opened and read, and a disabled control gives its own reason.
    const harmless = event.type === "click" && tapped.closest("select, [aria-disabled=true]");
    if (!cue || tapped.closest(".coach")) return;
    const slips = harmless || hits(cue.tap) ? [] : [...(cue.slips ?? []), ...props.slips];
    const slip = slips.find(([target]) => hits(target));
    if (!slip) {
      // Once the control has had the tap.
      if (cue.ends && hits(cue.tap)) setTimeout(props.next);
      else if (props.slip && !tapped.closest("select")) setTimeout(() => props.explain(""));
      return;
    }
    event.stopPropagation();
    event.preventDefault();
    props.explain(say(cue.tap ? slip[1] : "tutorial:read-first"));
  };

  render() {
    const { cues, slip, news, controls, onward } = this.props;
    const cue = this.cue ?? cues[0];
    return h(
      "section",
      { class: "coach", "data-id": "coach", "aria-label": "Tutorial", ref: this.panel },
      h("div", { role: "alert" }, news),
      h(
        "div",
        { id: "coach-words", class: "coach-words", "aria-live": "polite" },
        slip && h("p", { class: "slip caution" }, slip),
        h("div", { key: cue.say, class: "cue" }, h("p", null, rich(cue.say))),
      ),
      h("div", { class: "coach-controls row" }, controls, !cue.tap && onward),
    );
  }
}

/** @param {Props} props */
export const coach = (props) => h(Coach, { key: "coach", ...props });

/** The coach's own lit button. @param {string} label @param {() => unknown} act */
export const onwardButton = (label, act, id = "next") =>
  button(label, act, { id, kind: "button onward" });
