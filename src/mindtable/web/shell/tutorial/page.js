/** A tutorial's page: the game's own screen on a prepared game, with the coach beneath it. */

import { openTable, tokenFor } from "../connection/seating.js";
import { LiveTable } from "../connection/socket.js";
import { loadGames } from "../games/load.js";
import { noteProgress, progress } from "../games/progress.js";
import { address, tableAddress } from "../lib/addresses.js";
import { Refusal } from "../lib/api.js";
import { h, redraw, show } from "../lib/draw.js";
import { keep, recall } from "../lib/storage.js";
import { openRules, rulesSheet } from "../rules/help.js";
import { chime } from "../ui/chime.js";
import { button, deadEnd, header } from "../ui/controls.js";
import { coach, onwardButton } from "./coach.js";
import { LessonTable } from "./source.js";

/** @import { Cue, Game, Screen, Script } from "../games/types.js" */

const MOVE_MS = 850;

/** @param {string} name */
export async function tutorialPage(name) {
  const [game] = await loadGames(name);
  if (!game?.tutorial)
    return show(() => deadEnd("No tutorial here", "There is none at this link."));
  document.title = `${game.title} tutorial · Mindtable`;
  const script = (await import(address(`web/${game.folder}/tutorial.js`))).default;
  const table = new URLSearchParams(location.search).get("table");
  // Its socket keeps a guest present at their table, and hears the deal.
  const waiting = table ? new LiveTable(table, await tokenFor(table)) : null;
  const tutorial = new Tutorial(game, script, waiting);
  await tutorial.jumpTo(script.steps[progress(game).step] ? progress(game).step : 0);
  document.body.classList.add("coached");
  show(() => tutorial.draw());
}

class Tutorial {
  number = 0;
  slip = "";
  /** Whether the table is on its way to the step's position. */
  busy = false;
  /** @type {Screen | undefined} */
  screen;

  /** @param {Game} game @param {Script} script @param {LiveTable | null} waiting */
  constructor(game, script, waiting) {
    this.game = game;
    this.script = script;
    this.waiting = waiting;
    this.live = new LessonTable(game.game);
    this.live.onChange = (_, events) => this.happened(events);
    this.live.onRefused = (error) => this.refused(error);
    if (!waiting) return;
    waiting.onChange = (before) => {
      const { status, seat, view } = waiting.now;
      const yourTurn = seat !== null && view?.turn === seat && before?.view?.turn !== seat;
      if (before && (yourTurn || status !== before.status)) chime();
      redraw();
    };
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

  /** Straight to a step, with a new screen. @param {number} number */
  async jumpTo(number) {
    await this.live.turnTo(this.script.steps[number].seq);
    this.reach(number);
    this.screen = this.game.screen(this.live);
  }

  next() {
    if (this.busy) return;
    this.reach(this.number + 1);
    this.catchUp(0);
  }

  /** Play the other seats' moves, up to the step's position. @param {number} pause before the first */
  catchUp(pause) {
    return this.attempt(async () => {
      for (let wait = pause; this.live.now.seq < this.step.seq; wait = MOVE_MS) {
        await new Promise((resume) => setTimeout(resume, wait));
        await this.live.turnTo(this.live.now.seq + 1);
      }
    });
  }

  back() {
    this.forgetDraft();
    return this.attempt(() => this.jumpTo(this.number - 1));
  }

  forgetDraft() {
    keep(`draft:${this.live.id}`, null);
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
    this.slip = words;
    redraw();
  }

  /** @param {any[]} events */
  happened(events) {
    if (!this.screen || !events.length) return;
    if (!this.busy) {
      // The learner's own move, which ends every step that came before it.
      this.reach(this.script.steps.findIndex(({ seq }) => seq >= this.live.now.seq));
      this.catchUp(MOVE_MS);
    }
    redraw();
    this.screen.happened(events);
  }

  /** A move that the coach did not stop in time starts over. @param {unknown} error */
  refused(error) {
    const { message } = /** @type {Error} */ (error);
    if (error instanceof Refusal && error.code !== "offline") {
      this.forgetDraft();
      this.screen = this.game.screen(this.live);
    }
    this.explain(message);
  }

  /** At the tutorial's own size of table, with the game's gentle bots and every aid to memory. */
  firstGame() {
    const { game, sides, sideOf } = this.game;
    const bots = this.live.now.seats.map((_, seat) => sides[sideOf(seat)].level);
    const name = recall("name") ?? "Player";
    return this.attempt(() =>
      openTable({ game, players: bots.length, memory: "assisted" }, name, bots),
    );
  }

  get exit() {
    return this.waiting ? tableAddress(this.waiting.id) + location.hash : address(".");
  }

  draw() {
    const { game, screen } = this;
    return [
      header(game.title, [screen?.tools(), button("Rules", openRules, { kind: "tool" })]),
      screen?.draw(),
      rulesSheet(game, this.live.now),
      this.drawCoach(),
    ];
  }

  drawCoach() {
    const { step, number, busy, script } = this;
    const behind = this.live.now.seq < step.seq;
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
          kind: "tool",
          off: busy ? "Wait until this move is over." : !number && "This is the first step.",
        }),
        h("small", null, `${number + 1} of ${script.steps.length}`),
      ],
      onward: behind ? !busy && onwardButton("Try again", () => this.catchUp(0)) : this.onward(),
    });
  }

  onward() {
    if (this.number < this.script.steps.length - 1) return onwardButton("Next", () => this.next());
    if (this.waiting) return h("a", { class: "button onward", href: this.exit }, "To your table");
    return onwardButton("Play a game", () => this.busy || this.firstGame());
  }

  /** From the table that the learner came from. */
  news() {
    const table = this.waiting?.snapshot;
    if (table?.status !== "playing") return null;
    const yours = table.seat !== null && table.view.turn === table.seat;
    return h(
      "p",
      { class: "summons" },
      h("b", null, yours ? "Your game has started: it is your turn." : "Your game has started."),
      h("a", { class: "button primary", href: this.exit }, "Go to your table"),
    );
  }
}

/** @type {Cue} */
const WATCH = { say: "Watch the table…" };
