/** A replay's page: a game's own table, with the review and the controls beside or beneath it. */

import { addTableStyles, gameNamed, gamesOnOffer, importFrom, loadGame } from "../games/load.js";
import { address, tableAddress } from "../lib/addresses.js";
import { call, Refusal } from "../lib/api.js";
import { complain, h, isWide, redraw, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { browser, recognised } from "../lib/me.js";
import { forgetPast } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { RulesSheet } from "../rules/sheet.js";
import { Counsel } from "../screen/counsel.js";
import { uncoverHand } from "../screen/layout.js";
import { otherName, otherPlayer } from "../screen/source.js";
import { button, folds, linkButton, menu, textButton } from "../ui/controls.js";
import { buttonRow, note } from "../ui/elements.js";
import { deadEnd, header, loading, menuTool, setTitle, tool } from "../ui/page.js";
import { Links } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { muteTool } from "../ui/sounds.js";
import { closeTip } from "../ui/tips.js";
import { playbackBar } from "./controls.js";
import { listenForSteps } from "./gestures.js";
import { Lessons } from "./lessons.js";
import { MoveList } from "./moves.js";
import { Practice } from "./practice.js";
import { report } from "./report.js";
import { Reviewing } from "./review.js";
import { loadPlayback, Recording, replayPath } from "./source.js";
import { isSlip, optionOf } from "./verdict.js";

/** @import { Game } from "../games/types.js" */
/** @import { Show } from "../lib/draw.js" */
/** @import { GameInfo } from "../lib/schema.js" */
/** @import { Screen } from "../screen/source.js" */
/** @import { Verdict } from "./schema.js" */

const ALL_HANDS = "all";
// Safari allows only so many changes of address a second.
const ADDRESS_MS = 350;

/** @param {Show} show @param {string} id */
export async function open(show, id) {
  const link = new URLSearchParams(location.search);
  show(() => loading("Loading the game…"));
  try {
    const sheets = ["screen/screen", "replay/replay", "replay/review"];
    const linked = link.has("seat") ? count(link.get("seat")) : undefined;
    // The coach takes longest, so it is called first.
    const calling = seatPlayed(id).then((own) => ({
      own,
      reviewing: new Reviewing(replayPath(id), linked ?? own),
    }));
    const [games, whole, { own, reviewing }] = await Promise.all([
      gamesOnOffer(),
      loadPlayback(id, null),
      calling,
      ...sheets.map((name) => addStyles(`shell/${name}.css`)),
    ]);
    const offered = /** @type {GameInfo} */ (gameNamed(games, whole.variant));
    const seat = linked === undefined ? own : linked;
    const [seen, game, { screen }] = await Promise.all([
      seat !== null && seat < whole.names.length ? loadPlayback(id, seat) : whole,
      loadGame(offered),
      importFrom(offered, "replay.js"),
      addTableStyles(offered),
      addStyles(`${offered.folder}/replay.css`),
    ]);
    // An older link has the table's id, which must not be passed on from the address bar.
    history.replaceState(history.state, "", address(`replay/${whole.replay}${location.search}`));
    const replay = new Replay(
      whole.replay,
      game,
      screen,
      new Recording(seen, count(link.get("move")) ?? 0),
      own,
      reviewing,
    );
    replay.playbacks.set(null, whole);
    replay.lessons.linked = count(link.get("retry"));
    setTitle(`${game.title} review`);
    document.body.classList.add("replaying");
    listenForSteps(replay);
    show(() => replay.draw());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "no_replay") forgetPast(id);
    const title = say("review:not-shown", { code: error.code });
    if (error.code !== "not_over") return show(() => deadEnd(title, error.message));
    show(() => deadEnd(title, say("review:waits"), "Go to the table", tableAddress(id)));
  }
}

/** Your seat in it, if you had one. @param {string} id @returns {Promise<number | null>} */
async function seatPlayed(id) {
  await recognised();
  const found = browser.me && (await call(`me/games?table=${id}`).catch(() => null));
  return found?.games[0]?.seat ?? null;
}

/** @param {string | null} text */
const count = (text) => (/^\d/.test(text ?? "") ? Number.parseInt(text ?? "", 10) : null);

export class Replay {
  /** @type {"report" | "menu" | "try" | null} */
  opened = null;
  /** Whether the review shows its list of moves. */
  listing = false;
  /** Whether a slip on screen is shown as made, and not beside the better move. */
  playedOut = false;
  addressTimer = 0;
  lessons = new Lessons(this);
  moves = new MoveList(this);
  rules = new RulesSheet();
  practice = new Practice(this);
  links = new Links();
  fold = folds();

  /**
   * @param {string} id
   * @param {Game} game
   * @param {(recording: Recording) => Screen} makeScreen the `screen` of the game's `replay.js`
   * @param {Recording} recording
   * @param {number | null} own the seat that this player had
   * @param {Reviewing} reviewing
   */
  constructor(id, game, makeScreen, recording, own, reviewing) {
    this.id = id;
    this.game = game;
    this.makeScreen = makeScreen;
    this.recording = recording;
    /** It knows the whole game, so it can tell any move. */
    this.teller = makeScreen(new Recording(recording.playback, Infinity));
    this.screen = makeScreen(recording);
    this.own = own;
    /** Whose eyes were last asked for. They may still be on their way. */
    this.eyes = recording.now.seat;
    /** Those that are loaded, by seat. */
    this.playbacks = new Map([[this.eyes, recording.playback]]);
    this.reviewing = reviewing;
    // A sheet has an entry in the history, and the one beneath it has an older address.
    addEventListener("popstate", () => this.noteAddress());
  }

  get names() {
    return this.recording.playback.names;
  }

  /** The seat that "next mistake" and "try it" are about, if there is one. */
  get hero() {
    return this.recording.now.seat ?? this.own;
  }

  /** The link to the move on screen. */
  get path() {
    const { move, now } = this.recording;
    return `replay/${this.id}?move=${move}&seat=${now.seat ?? ALL_HANDS}`;
  }

  /** For a message that says "you" if the hero is this player. */
  get heroWords() {
    const { hero, own, names } = this;
    const who = hero === null ? "anyone" : hero === own ? "you" : "other";
    return { who, name: names[hero ?? 0] };
  }

  /** @param {number} seat */
  who(seat, name = this.names[seat]) {
    return h("bdi", { class: `toned ${this.game.tone(seat)}` }, name);
  }

  /** A chart of counts is of cards that are hidden, so it waits until all hands are open. */
  get chartIsSecret() {
    return this.recording.now.seat !== null && this.reviewing.review?.chart.unit === "count";
  }

  /** A verdict's reasons name its seat's cards. @param {Verdict} verdict */
  mayTell({ seat }) {
    return (this.recording.now.seat ?? seat) === seat;
  }

  /** In place of what would name hidden cards. @param {string} words */
  withheld(words) {
    const open = textButton(say("review:open-hands"), () => this.lookThrough(null), "open-hands");
    return note(words, " ", open);
  }

  /** Who made the move on screen. */
  mover() {
    const { now, move, playback } = this.recording;
    const { seat } = playback.frames[move].event;
    return this.who(seat, otherName({ ...now, seat: null }, seat, move) ?? undefined);
  }

  /** The mistakes and such that a seat's own player made. @returns {Verdict[]} */
  get slips() {
    const { now } = this.recording;
    const verdicts = [...this.reviewing.verdicts.values()];
    return verdicts
      .filter((it) => isSlip(it) && !otherPlayer(now, it.seat, it.number))
      .sort((a, b) => a.number - b.number);
  }

  /** Its verdict, if it is one that these eyes may see. @param {number} move */
  slipAt(move) {
    const verdict = this.reviewing.verdicts.get(move);
    return verdict && isSlip(verdict) && this.mayTell(verdict) ? verdict : null;
  }

  /** For a slip that is not played out: the move made, beside the better one. @param {number} move */
  counselOn(move) {
    const verdict = this.slipAt(move);
    if (!verdict || this.playedOut) return null;
    return new Counsel(verdict.seat, [optionOf(verdict, "played"), optionOf(verdict, "best")]);
  }

  /** @param {number} move */
  go(move, playedOut = false) {
    const { recording } = this;
    if (move === recording.move && playedOut === this.playedOut) return;
    this.playedOut = playedOut;
    recording.turnTo(move, this.counselOn(move));
    closeTip();
    redraw();
    uncoverHand();
    this.noteAddress();
  }

  /** A slip takes two steps: the choice, and then what came of it. @param {number} way 1 or -1 */
  step(way) {
    const { move, counsel, length } = this.recording;
    if (way > 0 && counsel) this.go(move, true);
    else if (way < 0 && this.playedOut && this.slipAt(move)) this.go(move);
    else if (move + way <= length) this.go(move + way);
  }

  /** From the review, which on a phone covers the table. @param {number} move */
  visit(move, playedOut = false) {
    this.open(null);
    this.go(move, playedOut);
  }

  /** @param {number | null} seat */
  async playbackOf(seat) {
    const playback = this.playbacks.get(seat) ?? (await loadPlayback(this.id, seat));
    this.playbacks.set(seat, playback);
    return playback;
  }

  /** @param {number | null} seat */
  async lookThrough(seat) {
    this.eyes = seat;
    this.reviewing.seat = seat ?? this.own;
    try {
      const playback = await this.playbackOf(seat);
      if (this.eyes !== seat) return;
      this.recording = new Recording(playback, this.recording.move);
      this.teller = this.makeScreen(new Recording(playback, Infinity));
      this.screen = this.makeScreen(this.recording);
      this.noteAddress();
    } catch (error) {
      this.eyes = this.recording.now.seat;
      complain(error);
    }
    redraw();
  }

  /** Verdicts come in their own time. */
  catchUp() {
    const { recording } = this;
    const counsel = !recording.counsel && this.counselOn(recording.move);
    if (counsel) {
      recording.turnTo(recording.move, counsel);
      queueMicrotask(uncoverHand);
    }
    this.lessons.followLink();
  }

  noteAddress() {
    clearTimeout(this.addressTimer);
    const { retrying } = this.lessons;
    const retry = retrying ? `&retry=${retrying.slip.number}` : "";
    const note = () => history.replaceState(history.state, "", address(this.path + retry));
    this.addressTimer = setTimeout(note, ADDRESS_MS);
  }

  /** @param {Replay["opened"]} name */
  open(name) {
    update(this, { opened: name });
  }

  draw() {
    this.catchUp();
    const { game } = this;
    const { retrying } = this.lessons;
    const { view, seats } = this.recording.now;
    const tools = [
      !isWide() && !retrying && tool(say("review:title"), () => this.open("report"), "report"),
      (retrying ?? this).screen.tools(),
      muteTool(),
      !retrying && menuTool("Replay menu", () => this.open("menu")),
    ];
    return [
      header(game.title, tools),
      retrying ? retrying.draw() : this.stage(),
      this.sheet(),
      this.rules.draw(game, { rules: view.rules, seats }),
    ];
  }

  stage() {
    const [wide, title] = [isWide(), say("review:title")];
    return h(
      "div",
      { class: "replay", "data-move": this.recording.move },
      h("div", { class: "stage" }, this.eyesChoice(), this.screen.draw()),
      wide &&
        h(
          "section",
          { key: "report", class: "report-panel", "aria-label": title, tabIndex: 0 },
          h("h2", { class: "spoken" }, title),
          report(this),
        ),
      playbackBar(this, wide),
    );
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
    seats.unshift([ALL_HANDS, "All hands open"]);
    const choices = menu("eyes", "See the game with", seats, value, pick);
    const label = h("span", { "aria-hidden": true }, "See it with");
    return h("section", { class: "eyes row", "aria-label": "Point of view" }, label, choices);
  }

  sheet() {
    const close = () => this.open(null);
    if (this.opened === "try") return this.practice.draw(close);
    if (this.opened === "report")
      return sheet("report", { title: say("review:title"), close, body: report(this) });
    if (this.opened !== "menu") return null;
    const record = address(`api/${replayPath(this.id)}/record`);
    const help = "Anyone with the link can see the whole game, from this move.";
    const rules = () => {
      close();
      this.rules.open();
    };
    return sheet("menu", {
      title: "This replay",
      close,
      body: [
        this.links.offer("Link to this move", this.path, help),
        note(say("review:keys")),
        buttonRow(button("Rules", rules), linkButton("Download record", record, { download: "" })),
      ],
    });
  }
}
