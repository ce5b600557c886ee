/** A tutorial's page: the game's own screen on a prepared game, with the coach beneath it. */

import { playAlone } from "../connection/seating.js";
import { LiveTable } from "../connection/socket.js";
import { usualSolo } from "../games/choices.js";
import { importFrom, loadGameNamed, loadScreen } from "../games/load.js";
import { noteProgress, progress } from "../games/tutorials.js";
import { address, tableAddress } from "../lib/addresses.js";
import { Refusal } from "../lib/api.js";
import { h, redraw, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { browser } from "../lib/me.js";
import { keepDraft } from "../lib/storage.js";
import { RulesSheet } from "../rules/sheet.js";
import { isYourTurn } from "../screen/source.js";
import { button, linkButton } from "../ui/controls.js";
import { deadEnd, header, rulesTool, setTitle } from "../ui/page.js";
import { muteTool, sound } from "../ui/sounds.js";
import { coach, onwardButton } from "./coach.js";
import { Lesson } from "./source.js";

/** @import { MakeScreen } from "../games/load.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Show } from "../lib/draw.js" */
/** @import { Snapshot } from "../lib/schema.js" */
/** @import { Cue, Script } from "./types.js" */

const PAUSE_MS = 250;

/** @param {Show} show @param {string} name */
export async function open(show, name) {
  const game = await loadGameNamed(name);
  if (!game?.tutorial)
    return show(() => deadEnd("No tutorial here", "There is none at this link."));
  setTitle(`${game.title} tutorial`);
  /** @type {[{scripts: Record<string, Script>}, MakeScreen, unknown]} */
  const [{ scripts }, makeScreen] = await Promise.all([
    importFrom(game, "tutorial.js"),
    loadScreen(game),
    addStyles("shell/tutorial/coach.css"),
  ]);
  const script = scripts[name];
  const table = new URLSearchParams(location.search).get("table");
  // Its socket keeps a guest present at their table, and hears the deal.
  const waiting = table ? new LiveTable(table) : null;
  const step = script.steps[progress(game).step] ? progress(game).step : 0;
  const first = await Lesson.at(name, script.steps[step].seq);
  const tutorial = new Tutorial(game, makeScreen, script, first, waiting);
  tutorial.reach(step);
  document.body.classList.add("coached");
  show(() => tutorial.draw());
}

class Tutorial {
  number = 0;
  slip = "";
  /** Whether the table is on its way to the step's position. */
  busy = false;
  rules = new RulesSheet();

  /** @param {Game} game @param {MakeScreen} makeScreen @param {Script} script @param {Snapshot} first @param {LiveTable | null} waiting */
  constructor(game, makeScreen, script, first, waiting) {
    this.game = game;
    this.makeScreen = makeScreen;
    this.script = script;
    this.waiting = waiting;
    this.lesson = new Lesson(game.game, first, this);
    this.screen = this.newScreen();
    if (!waiting) return;
    waiting.onChange = (before) => {
      const yourTurn = isYourTurn(waiting.now) && !isYourTurn(before);
      if (before && (yourTurn || waiting.now.status !== before.status)) sound("turn");
      redraw();
    };
  }

  newScreen() {
    return this.makeScreen(this.lesson, { openRules: this.rules.open });
  }

  get step() {
    return this.script.steps[this.number];
  }

  /** @param {number} number */
  reach(number) {
    this.number = number;
    this.slip = "";
    const last = number === this.script.steps.length - 1;
    noteProgress(this.game, last ? { step: number, finished: true } : { step: number });
  }

  next() {
    if (this.busy) return;
    this.reach(this.number + 1);
    this.catchUp();
  }

  /** Play the other seats' moves, up to the step's position. */
  catchUp() {
    return this.attempt(async () => {
      const { screen, lesson } = this;
      for (;;) {
        await new Promise((resume) => screen.beats?.after(() => resume(null)));
        if (lesson.now.seq >= this.step.seq) return;
        await new Promise((resume) => setTimeout(resume, PAUSE_MS));
        await lesson.turnTo(Math.min(lesson.now.seq + 1, this.step.seq));
      }
    });
  }

  back() {
    const number = this.number - 1;
    keepDraft(this.lesson.id, null);
    return this.attempt(async () => {
      await this.lesson.turnTo(this.script.steps[number].seq);
      this.reach(number);
      this.screen = this.newScreen();
    });
  }

  /** @param {() => Promise<void>} work */
  async attempt(work) {
    this.busy = true;
    this.explain("");
    const failure = await work().catch((error) => error.message);
    this.busy = false;
    this.explain(failure ?? "");
  }

  /** @param {string} words */
  explain(words) {
    update(this, { slip: words });
  }

  /** @param {any[]} events */
  happened(events) {
    if (!events.length) return;
    const { busy, lesson, script } = this;
    // The learner's own move ends every step that came before it, even while the last is on show.
    if (!busy || lesson.locked)
      this.reach(script.steps.findIndex(({ seq }) => seq >= lesson.now.seq));
    if (!busy) this.catchUp();
    redraw();
    this.screen.happened?.(events);
  }

  /** A move that the coach did not stop in time starts over. @param {Error} error */
  refused(error) {
    if (error instanceof Refusal && !["offline", "slow"].includes(error.code)) {
      keepDraft(this.lesson.id, null);
      this.screen = this.newScreen();
    }
    this.explain(error.message);
  }

  /** At the tutorial's own size of table. */
  firstGame() {
    const solo = { ...usualSolo(this.game), players: this.lesson.now.seats.length };
    return this.attempt(() => playAlone(this.game, solo));
  }

  get exit() {
    return this.waiting ? tableAddress(this.waiting.id) : address(".");
  }

  draw() {
    const { game, screen, rules } = this;
    return [
      header(game.title, [screen.tools(), rulesTool(rules.open), muteTool()]),
      screen.draw(),
      rules.draw(game, this.lesson.now),
      this.drawCoach(),
    ];
  }

  drawCoach() {
    const { step, number, busy, script } = this;
    const behind = this.lesson.now.seq < step.seq || Boolean(busy && this.screen.beats?.current);
    return coach({
      cues: behind ? [WATCH] : [step, ...(step.later ?? [])],
      slips: script.slips,
      slip: this.slip,
      explain: (words) => this.explain(words),
      next: () => this.next(),
      news: this.news(),
      controls: [
        h("a", { class: "tool", href: this.exit, "aria-label": "Leave the tutorial" }, "Leave"),
        button("Previous", () => this.back(), {
          id: "previous",
          kind: "tool",
          off: busy ? "Wait until this move is over." : !number && "This is the first step.",
        }),
        h("small", null, `${number + 1} of ${script.steps.length}`),
      ],
      onward: behind ? !busy && onwardButton("Try again", () => this.catchUp()) : this.onward(),
    });
  }

  onward() {
    if (this.number < this.script.steps.length - 1) return onwardButton("Next", () => this.next());
    if (this.waiting) return linkButton("To your table", this.exit, { class: "button onward" });
    if (browser.locked) return linkButton("Finish", this.exit, { class: "button onward" });
    return onwardButton("Play a game", () => this.busy || this.firstGame(), "first-game");
  }

  /** From the table that the learner came from. */
  news() {
    const table = this.waiting?.snapshot;
    if (table?.status !== "playing") return null;
    const yours = isYourTurn(table);
    return h(
      "p",
      { class: "summons caution row" },
      h("b", null, yours ? "Your game has started: it is your turn." : "Your game has started."),
      linkButton("Go to your table", this.exit, { class: "button primary" }),
    );
  }
}

/** @type {Cue} */
const WATCH = { say: "tutorial:watch" };
