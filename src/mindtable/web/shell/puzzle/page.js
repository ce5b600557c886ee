/** The puzzles' page: a game's own table, with the task and its clues pinned above it. */

import { loadGameNamed, loadScreen } from "../games/load.js";
import { puzzleRating } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { call, Refusal } from "../lib/api.js";
import { complain, h, onSignal, toast, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { recognised } from "../lib/me.js";
import { rich, say } from "../lib/words.js";
import { RulesSheet } from "../rules/sheet.js";
import { button, linkButton, menu, primary, textButton } from "../ui/controls.js";
import { buttonRow, linkTo, note } from "../ui/elements.js";
import { deadEnd, header, loading, menuTool, rulesTool, setTitle } from "../ui/page.js";
import { Links } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { muteTool } from "../ui/sounds.js";
import { nextPuzzle } from "./picking.js";
import { progressIn, score } from "./progress.js";
import { Riddle } from "./riddle.js";
import { runOf } from "./run.js";
import { Solving } from "./source.js";

/** @import { MakeScreen } from "../games/load.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Content, Show } from "../lib/draw.js" */
/** @import { Shelf } from "./schema.js" */

const CLOCK_MS = 30_000;

/** @param {Show} show @param {string} name */
export async function open(show, name) {
  show(() => loading(say("puzzles:loading")));
  try {
    /** @type {[Shelf, Game | undefined, ...unknown[]]} */
    const [shelf, game] = await Promise.all([
      call(`puzzles/${name}`),
      loadGameNamed(name),
      ...["screen/screen", "puzzle/puzzle"].map((name) => addStyles(`shell/${name}.css`)),
      recognised(),
    ]);
    if (!game) return;
    const link = new URLSearchParams(location.search);
    const theme = shelf.themes.find((it) => it.theme === link.get("theme"))?.theme ?? "";
    const { level, seen } = progressIn(name);
    const linked = link.get("id")?.trim();
    const id = linked === "daily" ? shelf.daily : linked || nextPuzzle(shelf, level, seen, theme);
    const [makeScreen, solving] = await Promise.all([loadScreen(game), Solving.load(name, id)]);
    const listed = link.get("run")?.split(",") ?? [];
    const page = new PuzzlePage(game, shelf, makeScreen, solving, theme, listed);
    setTitle(say("puzzles:title", { game: game.title }));
    show(() => page.draw());
    page.riddle.turnTo();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(() => deadEnd(say("puzzles:none"), error.message));
  }
}

class PuzzlePage {
  menuOpen = false;
  /** The solver's record as this try began. */
  began = progressIn("");
  /** What the latest first try did to the rating. @type {Awaited<ReturnType<typeof score>>} */
  change = null;
  /** So that tries arrive in order. @type {Promise<unknown>} */
  scoring = Promise.resolve();
  /** Fetched while the answer is being read. @type {Promise<Solving> | null} */
  coming = null;
  /** With those that were skipped or tried again, latest last. @type {Set<string>} */
  shown = new Set();
  rules = new RulesSheet();
  links = new Links();

  /** @param {Game} game @param {Shelf} shelf @param {MakeScreen} makeScreen @param {Solving} solving @param {string} theme @param {string[]} listed */
  constructor(game, shelf, makeScreen, solving, theme, listed) {
    this.game = game;
    this.shelf = shelf;
    this.makeScreen = makeScreen;
    this.theme = theme;
    this.listed = listed;
    this.solving = solving;
    /** @type {Riddle} */
    this.riddle = this.begin(solving);
    const isStale = () => !new Date().toISOString().startsWith(this.shelf.day);
    const keepUp = () => !document.hidden && isStale() && this.restock().catch(() => {});
    setInterval(keepUp, CLOCK_MS);
    onSignal("returned", keepUp);
    // A sheet has an entry in the history, and the one beneath it has an older address.
    addEventListener("popstate", () => this.noteAddress());
  }

  get run() {
    return runOf(this.solving, this.listed);
  }

  get path() {
    return `puzzles/${this.game.game}?id=${encodeURIComponent(this.solving.puzzle)}`;
  }

  noteAddress() {
    const { run, theme } = this;
    const more = run ? `&run=${run.ids}` : theme && `&theme=${theme}`;
    history.replaceState(history.state, "", address(this.path + more));
  }

  /** The puzzle of the day changes at midnight. */
  async restock() {
    update(this, { shelf: await call(`puzzles/${this.game.game}`) });
  }

  /** @param {Solving} solving */
  begin(solving) {
    if (solving.puzzle !== this.solving.puzzle) this.coming = this.change = null;
    this.solving = solving;
    this.shown.delete(solving.puzzle);
    this.shown.add(solving.puzzle);
    this.began = progressIn(this.game.game);
    solving.onAnswer = (events) => solving === this.solving && this.answered(events);
    this.noteAddress();
    return new Riddle(solving, this.makeScreen, this.rules.open, () => this.about());
  }

  /** @param {Solving} solving */
  show = (solving) => {
    update(this, { riddle: this.begin(solving), menuOpen: false });
    this.riddle.turnTo();
  };

  /** @param {any[]} events */
  answered(events) {
    const { solving, riddle, run } = this;
    // A review has shown its own puzzles' answers, so they are not rated.
    if (solving.settled && !run) this.rate();
    if (solving.settled && (!run || run.next)) {
      this.coming ??= this.following();
      this.coming.catch(() => {}); // `next` tries again
    }
    // A new screen has no half-made move, and no sheet open.
    if (!events.length) return this.show(solving);
    riddle.screen.happened?.(events);
    if (solving.settled) riddle.screen.beats?.after(() => riddle.turnTo());
  }

  rate() {
    const { puzzle: id, attempt } = this.solving;
    const day = id === this.shelf.daily ? this.shelf.day : "";
    const outcome = { id, day, difficulty: attempt.difficulty, right: attempt.status === "solved" };
    this.scoring = this.scoring
      .then(() => score(this.game.game, outcome))
      .then(
        (change) => change && update(this, { change }),
        (error) => toast(say("puzzles:not-kept", { why: error.message })),
      );
  }

  async following() {
    await this.scoring;
    const { game, shelf, theme, shown } = this;
    const { level, seen } = progressIn(game.game);
    const all = [...seen.filter((id) => !shown.has(id)), ...shown];
    const id = this.run?.next ?? nextPuzzle(shelf, level, all, theme);
    return Solving.load(game.game, id);
  }

  next() {
    this.coming = this.coming?.catch(() => this.following()) ?? this.following();
    this.coming.then(this.show, complain);
  }

  async daily() {
    await this.restock();
    this.show(await Solving.load(this.game.game, this.shelf.daily));
  }

  /** @returns {Content} */
  draw() {
    const { game, riddle, solving, rules } = this;
    const openMenu = () => update(this, { menuOpen: true });
    const tools = [rulesTool(rules.open), muteTool(), menuTool(say("puzzles:menu"), openMenu)];
    // It must not give away how a move comes out.
    const { level } = riddle.screen.beats?.current ? this.began : progressIn(game.game);
    const rating = say("puzzles:your-rating", { rating: puzzleRating(level) });
    return [
      header(game.title, tools, !this.run && h("small", { "data-id": "rating" }, rating)),
      riddle.draw(this.onward()),
      rules.draw(game, { rules: solving.now.view.rules, seats: solving.now.seats }),
      this.menuOpen && this.menu(),
    ];
  }

  /** @returns {Content} */
  about() {
    const { solving, run, change, riddle } = this;
    const { puzzle, attempt } = solving;
    const giveUp = textButton(say("puzzles:give-up"), () => solving.giveUp(), "answer");
    const words = run
      ? rich("puzzles:missed", { place: run.place, of: run.ids.length, a: linkTo(run.review) })
      : say("puzzles:about", {
          which: puzzle === this.shelf.daily ? "daily" : "other",
          tries: Number(this.began.seen.includes(puzzle) && !(riddle.settled && change)),
          rating: puzzleRating(attempt.difficulty),
        });
    if (!riddle.settled) return note(words, " ", giveUp);
    if (change?.id !== puzzle) return note(words);
    const { from, to } = change;
    const way = to > from ? "up" : to < from ? "down" : "none";
    const { streak } = progressIn(this.game.game);
    const values = { way, from, to, by: Math.abs(to - from), streak };
    return note(words, " ", h("span", { class: `moved ${way}` }, rich("puzzles:moved", values)));
  }

  onward() {
    const { solving, run } = this;
    const again = () => this.show(new Solving(solving.path, solving.puzzle, solving.first));
    if (solving.attempt.why === null)
      return [
        button(say("puzzles:give-up"), () => solving.giveUp(), { id: "answer" }),
        primary(say("puzzles:retry"), again, { id: "retry" }),
      ];
    if (run && !run.next)
      return linkButton(say("puzzles:to-review"), run.review, { class: "button primary" });
    const next = primary(say("puzzles:next"), () => this.next(), { id: "next" });
    return [!run && this.themes(() => {}), next];
  }

  /** @param {() => void} then */
  themes(then) {
    /** @type {[string, string][]} */
    const themes = this.shelf.themes.map((it) => [it.theme, it.title]);
    themes.unshift(["", say("puzzles:any-theme")]);
    return menu("theme", say("puzzles:theme"), themes, this.theme, (theme) => {
      update(this, { theme, coming: null });
      this.noteAddress();
      then();
    });
  }

  menu() {
    const { run, links, shelf } = this;
    const { solved, tried, day } = progressIn(this.game.game);
    const daily = say("puzzles:daily", { tries: Number(day === shelf.day) });
    return sheet("menu", {
      title: say("puzzles:menu-title"),
      close: () => update(this, { menuOpen: false }),
      body: [
        h("p", null, say("puzzles:record", { solved, tried })),
        !run &&
          h(
            "label",
            { class: "row" },
            say("puzzles:theme"),
            this.themes(() => this.next()),
          ),
        buttonRow(
          button(daily, () => this.daily().catch(complain), { id: "daily" }),
          (!run || run.next) && button(say("puzzles:skip"), () => this.next(), { id: "skip" }),
          run && linkButton(say("puzzles:to-review"), run.review),
        ),
        links.offer(say("puzzles:link"), this.path, say("puzzles:link-help")),
      ],
    });
  }
}
