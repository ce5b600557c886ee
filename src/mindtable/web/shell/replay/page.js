/** A replay's page: a game's own table, with the review and the controls beside or beneath it. */

import { addStyles, gameAt, loadGames } from "../games/load.js";
import { forgetPast } from "../home/history.js";
import { address, tableAddress } from "../lib/addresses.js";
import { Refusal } from "../lib/api.js";
import { classes, complain, h, redraw, show } from "../lib/draw.js";
import { recallSeat } from "../lib/storage.js";
import { openRules, rulesSheet } from "../rules/help.js";
import { button, deadEnd, header, menu } from "../ui/controls.js";
import { shared } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { closeTip } from "../ui/tips.js";
import { dock } from "./controls.js";
import { listenForSteps } from "./gestures.js";
import { trySheet } from "./practice.js";
import { report } from "./report.js";
import { Reviewing } from "./review.js";
import { ReplayTable } from "./source.js";

/** @import { Game } from "../games/types.js" */
/** @import { ReplayScreen } from "./source.js" */

const ALL_HANDS = "all";
const UPLOAD_ID_LENGTH = 16;
// Safari allows only so many changes of address a second.
const ADDRESS_MS = 350;

const wide = matchMedia("(min-width: 64rem)");
wide.addEventListener("change", redraw);

/** @param {string} id */
export async function replayPage(id) {
  const live = new ReplayTable(id);
  const link = new URLSearchParams(location.search);
  const own = recallSeat(id)?.seat ?? null;
  const loading = h("p", { role: "status" }, "Loading the game…");
  show(() => [header(), h("main", { class: "page empty" }, loading)]);
  try {
    const [games, open] = await Promise.all([
      loadGames(),
      live.load(null),
      addStyles(address("web/shell/replay/replay.css")),
    ]);
    const seat = link.has("seat") ? count(link.get("seat")) : own;
    live.reel = await live.load(seat !== null && seat < open.names.length ? seat : null);
    live.turnTo(count(link.get("move")) ?? 0);
    const game = /** @type {Game} */ (gameAt(games, live.now));
    const [{ screen }] = await Promise.all([
      import(address(`web/${game.folder}/replay.js`)),
      addStyles(address(`web/${game.folder}/replay.css`)),
    ]);
    const replay = new Replay(live, game, screen, own);
    document.title = `${game.title} review · Mindtable`;
    document.body.classList.add("replaying");
    listenForSteps(replay);
    show(() => replay.draw());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "no_replay") forgetPast(id);
    const title = error.code === "no_replay" ? "No replay here" : "The replay could not be loaded";
    show(() => (error.code === "not_over" ? notOver(id) : deadEnd(title, error.message)));
  }
}

/** @param {string | null} text */
const count = (text) => (/^\d/.test(text ?? "") ? Number.parseInt(text ?? "", 10) : null);

/** @param {string} id */
const notOver = (id) => [
  header(),
  h(
    "main",
    { class: "page empty" },
    h("h1", null, "This game is not over"),
    h("p", null, "A replay shows every card, so it waits for the end."),
    h("a", { class: "button primary", href: tableAddress(id) }, "Go to the table"),
  ),
];

export class Replay {
  /** @type {"report" | "menu" | "try" | null} */
  opened = null;
  addressTimer = 0;

  /**
   * @param {ReplayTable} live
   * @param {Game} game
   * @param {(live: ReplayTable) => ReplayScreen} makeScreen
   * @param {number | null} own the seat that this browser played
   */
  constructor(live, game, makeScreen, own) {
    this.live = live;
    this.game = game;
    this.makeScreen = makeScreen;
    this.own = own;
    this.screen = makeScreen(live);
    /** Whose eyes were last asked for. They may still be on their way. */
    this.eyes = live.reel.seat;
    this.reviewing = new Reviewing(live.path);
    // A sheet has an entry in the history, and the one beneath it has an older address.
    addEventListener("popstate", () => this.noteAddress());
  }

  get names() {
    return this.live.reel.names;
  }

  /** The seat that "next mistake" and "try it" are about, if there is one. */
  get hero() {
    return this.live.reel.seat ?? this.own;
  }

  /** The link to the move on screen. */
  get path() {
    const { replay, move, reel } = this.live;
    return `replay/${replay}?move=${move}&seat=${reel.seat ?? ALL_HANDS}`;
  }

  /** @param {number} seat */
  who(seat) {
    return h("bdi", { class: `toned ${this.screen.tone(seat)}` }, this.names[seat]);
  }

  /** @param {number} move */
  go(move) {
    const { live } = this;
    const before = live.move;
    live.turnTo(move);
    if (live.move === before) return;
    closeTip();
    redraw();
    if (live.move === before + 1) this.screen.stepped(live.reel.frames[live.move].event);
    this.noteAddress();
  }

  /** From the review, which on a phone covers the table. @param {number} move */
  visit(move) {
    this.open(null);
    this.go(move);
  }

  /** @param {number | null} seat */
  async lookThrough(seat) {
    const { live } = this;
    this.eyes = seat;
    try {
      const reel = await live.load(seat);
      if (this.eyes !== seat) return;
      live.reel = reel;
      live.turnTo(live.move);
      this.screen = this.makeScreen(live);
      this.noteAddress();
    } catch (error) {
      this.eyes = live.reel.seat;
      complain(error);
    }
    redraw();
  }

  noteAddress() {
    clearTimeout(this.addressTimer);
    const note = () => history.replaceState(history.state, "", address(this.path));
    this.addressTimer = setTimeout(note, ADDRESS_MS);
  }

  /** @param {Replay["opened"]} name */
  open(name) {
    this.opened = name;
    redraw();
  }

  draw() {
    const { game, screen } = this;
    const bars = h("span", { class: "bars" });
    return [
      header(game.title, [
        !wide.matches && button("Review", () => this.open("report"), { kind: "tool" }),
        screen.tools(),
        button(bars, () => this.open("menu"), { kind: "tool", "aria-label": "Replay menu" }),
      ]),
      h(
        "div",
        { class: "replay", "data-move": this.live.move },
        h("div", { class: "stage" }, this.eyesChoice(), screen.draw()),
        wide.matches &&
          h(
            "section",
            { key: "report", class: "report-panel", "aria-label": "Review", tabIndex: 0 },
            h("h2", { class: classes(this.reviewing.review && "spoken") }, "Review"),
            report(this),
          ),
        dock(this, wide.matches),
      ),
      this.sheet(),
      rulesSheet(game, this.live.now),
    ];
  }

  eyesChoice() {
    /** @type {[string, string][]} */
    const seats = this.names.map((name, seat) => [
      String(seat),
      seat === this.own ? "Your own eyes" : `${name}’s eyes`,
    ]);
    /** @param {string} value */
    const pick = (value) => this.lookThrough(count(value));
    const value = String(this.eyes ?? ALL_HANDS);
    const choices = menu(
      "See the game with",
      [[ALL_HANDS, "All hands open"], ...seats],
      value,
      pick,
    );
    const label = h("span", { "aria-hidden": true }, "See it with");
    return h("section", { class: "eyes", "aria-label": "Point of view" }, label, choices);
  }

  sheet() {
    const close = () => this.open(null);
    if (this.opened === "try") return trySheet(this, close);
    if (this.opened === "report")
      return sheet("report", { title: "Review", close, body: report(this) });
    if (this.opened !== "menu") return null;
    const { replay } = this.live;
    const record = { class: "button", href: address(`api/tables/${replay}/record`), download: "" };
    const help = "Anyone with the link can see the whole game, from this move.";
    function rules() {
      close();
      openRules();
    }
    return sheet("menu", {
      title: "This replay",
      close,
      body: [
        shared("Link to this move", this.path, help),
        h(
          "p",
          { class: "help" },
          "Swipe the table or press ← and → to step. Home and End go to the ends, and M to the next mistake.",
        ),
        h(
          "div",
          { class: "row even wrap" },
          button("Rules", rules),
          replay.length < UPLOAD_ID_LENGTH && h("a", record, "Download record"),
        ),
      ],
    });
  }
}
