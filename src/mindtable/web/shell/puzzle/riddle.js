/** One try at a puzzle: its table, and above that the task, the clues and the proof. */

import { call } from "../lib/api.js";
import { classes, complain, focusOn, h, isWide, update } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { uncoverHand } from "../screen/layout.js";
import { button, primary } from "../ui/controls.js";
import { note } from "../ui/elements.js";

/** @import { MakeScreen } from "../games/load.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { Screen, Surround } from "../screen/source.js" */
/** @import { Solving } from "./source.js" */

/** Marks the panel while its end is out of sight. */
const ends = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries)
    target.parentElement?.toggleAttribute("data-more", !isIntersecting);
});

/** @param {Element | null} end */
const watchEnd = (end) => (end ? ends.observe(end) : ends.disconnect());

export class Riddle {
  unfolded = false;
  /** The table as a clue left it, which is drawn in place of the puzzle's. @type {{number: number, screen: Screen} | null} */
  past = null;

  /** @param {Solving} solving @param {MakeScreen} makeScreen @param {() => void} openRules @param {() => Content} about */
  constructor(solving, makeScreen, openRules, about) {
    this.solving = solving;
    this.makeScreen = makeScreen;
    /** @type {Surround} */
    this.surround = { openRules, aside: () => this.panel(about()) };
    this.screen = makeScreen(solving, this.surround);
  }

  /** The verdict waits until the move has been shown. */
  get settled() {
    return this.solving.settled && !this.screen.beats?.current;
  }

  turnTo() {
    scrollTo(0, 0);
    document.querySelector(".riddle")?.scrollTo(0, 0);
    focusOn(".riddle h2");
    if (!this.settled) uncoverHand();
  }

  /** From a clue. */
  comeBack = () => {
    update(this, { past: null });
    this.turnTo();
  };

  /** Beside the table it has all the room there is, so it scrolls. */
  unfold() {
    if (isWide() && !this.unfolded) document.querySelector(".riddle")?.scrollBy(0, innerHeight / 2);
    else update(this, { unfolded: !this.unfolded, past: null });
  }

  /** Unfolded clues cover the table, so any tap outside them folds them. @param {Event} event */
  onClick = ({ target }) => {
    if (this.unfolded && !(/** @type {Element} */ (target).closest(".riddle"))) this.unfold();
  };

  /** @param {number} number @returns {Promise<void>} */
  async look(number) {
    const { solving, screen } = this;
    // A page has one table in motion.
    const isBusy = () => solving.sending || screen.beats?.current;
    if (isBusy() || number === this.past?.number) return this.comeBack();
    const { view } = await call(solving.path, { body: { moves: solving.moves, clue: number } });
    if (isBusy() || !document.querySelector(`[data-id="clue-${number}"]`)) return;
    // It is over, so that nothing on it calls for a move.
    const now = { ...solving.now, status: /** @type {const} */ ("over"), ending: null };
    const source = {
      now: { ...now, seq: number - 1, view: { ...view, events: view.events.slice(0, number - 1) } },
      locked: say("puzzles:looking", { number }),
      play() {},
    };
    const past = { number, screen: this.makeScreen(source, this.surround) };
    source.now = { ...now, seq: view.events.length, view }; // so that the move is played
    update(this, { past, unfolded: false });
    scrollTo(0, 0);
    document.querySelector(".clues [aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Content} onward the bar for when it is over @returns {Content} */
  draw(onward) {
    const { past, settled, unfolded } = this;
    const kind = classes(
      "puzzle",
      past ? "looking" : settled && "settled",
      unfolded && "unfolded",
      !past && !this.solving.moves.length && "unmoved",
    );
    const bar = past
      ? [
          h("p", { role: "status" }, say("puzzles:looking", { number: past.number })),
          primary(say("puzzles:back"), this.comeBack, { id: "back" }),
        ]
      : settled && onward;
    return [
      h("div", { class: kind, onClick: this.onClick }, (past ?? this).screen.draw()),
      bar && h("section", { class: "bar puzzle-bar row", "aria-label": say("puzzles:bar") }, bar),
    ];
  }

  /** @param {Content} about @returns {Content} */
  panel(about) {
    const { solving, screen, settled, unfolded } = this;
    const { task, status, remark, why, clues } = solving.attempt;
    const playing = screen.beats?.current;
    const start = solving.first.view.events.length;
    const own = solving.moves
      .map((_, n) => start + n + 1)
      .filter((number) => !playing || number <= playing.place);
    /** @param {string | null} text */
    const lines = (text) => (text ? text.split("\n") : []).map((line) => h("p", null, line));
    const [answer, ...steps] = lines(why);
    const proof = [answer, why && own.length > 0 && note(say("puzzles:before")), steps];
    const rest = say("puzzles:fold", { clues: unfolded ? 0 : why ? 1 : clues.length });
    const name = { "aria-label": say("puzzles:name"), tabIndex: 0 };
    return h(
      "section",
      { class: classes("riddle panel", settled && status), ...name },
      about,
      h("h2", { tabIndex: -1 }, settled ? say("puzzles:outcome", { status }) : task),
      h("div", { class: "remarks", role: "status" }, !playing && [lines(remark), proof]),
      h(
        "ol",
        { class: "clues", "aria-label": say("puzzles:clues") },
        [...new Set([...clues, ...own])].map((it) => this.row(it, clues.includes(it))),
      ),
      h("div", { class: "end", ref: watchEnd }),
      button(rest, () => this.unfold(), { id: "unfold", kind: "rest" }),
    );
  }

  /** @param {number} number @param {boolean} isClue */
  row(number, isClue) {
    const words = [h("small", null, number), h("span", null, this.screen.tell?.(number))];
    const current = number === this.past?.number ? "step" : undefined;
    const options = { id: `clue-${number}`, kind: "clue", "aria-current": current };
    const look = () => this.look(number).catch(complain);
    const row = isClue ? button(words, look, options) : h("p", { class: "clue" }, words);
    return h("li", { key: number }, row);
  }
}
