/** The puzzles' page: a game's own table, with the task and its clues pinned above it. */

import { loadGameNamed, loadScreen } from "../games/load.js";
import { address } from "../lib/addresses.js";
import { call, Refusal } from "../lib/api.js";
import { classes, complain, focusOn, h, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { recognised } from "../lib/me.js";
import { say } from "../lib/words.js";
import { RulesSheet } from "../rules/sheet.js";
import { button, primary, textButton } from "../ui/controls.js";
import { buttonRow, note } from "../ui/elements.js";
import { deadEnd, header, loading, menuTool, rulesTool, setTitle } from "../ui/page.js";
import { Links } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { muteTool } from "../ui/sounds.js";
import { nextPuzzle, progressIn, score } from "./run.js";
import { Solving } from "./source.js";

/** @import { MakeScreen } from "../games/load.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Content, Show } from "../lib/draw.js" */
/** @import { Screen } from "../screen/source.js" */
/** @import { Shelf } from "./schema.js" */

/** @param {Show} show @param {string} name */
export async function open(show, name) {
  show(() => loading("Setting a puzzle…"));
  try {
    /** @type {[Shelf, Game | undefined, ...unknown[]]} */
    const [shelf, game] = await Promise.all([
      call(`puzzles/${name}`),
      loadGameNamed(name),
      ...["screen/screen", "puzzle/puzzle"].map((name) => addStyles(`shell/${name}.css`)),
      recognised(),
    ]);
    if (!game) return;
    const linked = new URLSearchParams(location.search).get("id")?.trim();
    const id = linked === "daily" ? shelf.daily : linked || nextPuzzle(name, shelf);
    const [makeScreen, solving] = await Promise.all([loadScreen(game), Solving.load(name, id)]);
    const page = new PuzzlePage(game, shelf, makeScreen, solving);
    setTitle(`${game.title} puzzles`);
    show(() => page.draw());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(() => deadEnd("No puzzle here", error.message));
  }
}

class PuzzlePage {
  menuOpen = false;
  triedBefore = false;
  rules = new RulesSheet();
  links = new Links();
  /** Fetched while the answer is being read. @type {Promise<Solving> | null} */
  coming = null;

  /** @param {Game} game @param {Shelf} shelf @param {MakeScreen} makeScreen @param {Solving} solving */
  constructor(game, shelf, makeScreen, solving) {
    this.game = game;
    this.shelf = shelf;
    this.makeScreen = makeScreen;
    this.solving = solving;
    /** @type {Screen} */
    this.screen = this.begin(solving);
  }

  get path() {
    return `puzzles/${this.game.game}?id=${encodeURIComponent(this.solving.puzzle)}`;
  }

  /** @param {Solving} solving */
  begin(solving) {
    this.solving = solving;
    this.triedBefore = progressIn(this.game.game).seen.includes(solving.puzzle);
    solving.onAnswer = (events) => this.answered(events);
    history.replaceState(history.state, "", address(this.path));
    return this.makeScreen(solving, { openRules: this.rules.open, aside: () => this.riddle() });
  }

  /** @param {Solving} solving */
  show(solving) {
    update(this, { screen: this.begin(solving), menuOpen: false });
    this.turnToRiddle();
  }

  turnToRiddle() {
    scrollTo(0, 0);
    document.querySelector(".riddle")?.scrollTo(0, 0);
    focusOn(".riddle h2");
  }

  /** @param {any[]} events */
  answered(events) {
    const { solving, shelf } = this;
    const { game } = this.game;
    if (solving.settled) {
      score(game, shelf, solving.puzzle, solving.attempt.status === "solved");
      this.coming ??= Solving.load(game, nextPuzzle(game, shelf));
      this.coming.catch(() => {}); // `next` tries again
    }
    // A new screen has no half-made move, and no sheet open.
    if (!events.length) return this.show(solving);
    this.screen.happened?.(events);
    if (solving.settled) this.screen.beats?.after(() => this.turnToRiddle());
  }

  /** The verdict waits until the move has been shown. */
  get settled() {
    return this.solving.settled && !this.screen.beats?.current;
  }

  async next() {
    const { game } = this.game;
    const load = () => Solving.load(game, nextPuzzle(game, this.shelf));
    const coming = this.coming?.catch(load) ?? load();
    this.coming = null;
    await coming.then((solving) => this.show(solving), complain);
  }

  daily() {
    return Solving.load(this.game.game, this.shelf.daily).then((it) => this.show(it), complain);
  }

  /** @returns {Content} */
  draw() {
    const { game, screen, solving, rules } = this;
    const openMenu = () => update(this, { menuOpen: true });
    const kind = classes("puzzle", this.settled && "settled", !solving.moves.length && "unmoved");
    return [
      header(game.title, [rulesTool(rules.open), muteTool(), menuTool("Puzzle menu", openMenu)]),
      h("div", { class: kind }, screen.draw()),
      this.settled && this.onward(),
      rules.draw(game, { rules: solving.now.view.rules, seats: solving.now.seats }),
      this.menuOpen && this.menu(),
    ];
  }

  /** @returns {Content} */
  riddle() {
    const { solving, screen, shelf, settled } = this;
    const { task, difficulty, status, remark, why, clues } = solving.attempt;
    const playing = screen.beats?.current;
    const own = solving.moves
      .map((_, n) => solving.first.view.events.length + n + 1)
      .filter((number) => !playing || number <= playing.place);
    const rows = [...clues, ...own].map((number) =>
      h("li", { key: number }, h("small", null, number), h("span", null, screen.tell?.(number))),
    );
    const about = say("puzzles:about", {
      which: solving.puzzle === shelf.daily ? "daily" : "other",
      tries: Number(this.triedBefore),
      difficulty,
      hardest: shelf.by_difficulty.length,
    });
    /** @param {string | null} text */
    const lines = (text) => text?.split("\n").map((line) => h("p", null, line));
    const giveUp = textButton("Show the answer", () => solving.giveUp(), "answer");
    return h(
      "section",
      { class: classes("riddle panel", settled && status), "aria-label": "Puzzle", tabIndex: 0 },
      settled
        ? h("h2", { tabIndex: -1 }, say("puzzles:outcome", { status }))
        : [note(about, " ", giveUp), h("h2", { tabIndex: -1 }, task)],
      h("div", { class: "remarks", role: "status" }, !playing && [lines(remark), lines(why)]),
      h("ol", { class: "clues", "aria-label": "The moves that matter" }, rows),
    );
  }

  onward() {
    const { solving } = this;
    const { solved, streak } = progressIn(this.game.game);
    const again = () => this.show(new Solving(solving.path, solving.puzzle, solving.first));
    const unsolved = solving.attempt.why === null;
    return h(
      "section",
      { class: "bar puzzle-bar row", "aria-label": "Next" },
      unsolved
        ? [
            button("Show the answer", () => solving.giveUp()),
            primary("Try again", again, { id: "retry" }),
          ]
        : [
            note(say("puzzles:score", { solved, streak })),
            primary("Next puzzle", () => this.next(), { id: "next" }),
          ],
    );
  }

  menu() {
    const { solved, tried, day } = progressIn(this.game.game);
    return sheet("menu", {
      title: "Puzzles",
      close: () => update(this, { menuOpen: false }),
      body: [
        h("p", null, say("puzzles:menu", { solved, tried })),
        buttonRow(
          button(`Puzzle of the day${day === this.shelf.day ? " (done)" : ""}`, () => this.daily()),
          button("Another puzzle", () => this.next()),
        ),
        this.links.offer("Link to this puzzle", this.path, "Anyone with the link can try it."),
      ],
    });
  }
}
