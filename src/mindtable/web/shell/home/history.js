/** The games that this browser has finished, and the way in for a record file. */

import { glanceAt } from "../connection/glance.js";
import { gameNamed } from "../games/load.js";
import { address } from "../lib/addresses.js";
import { callOnce, codeOf } from "../lib/api.js";
import { h, redraw, update } from "../lib/draw.js";
import { forgetPast, keepPast, keptSeats, noteSeat, recallPast } from "../lib/storage.js";
import { plural } from "../lib/text.js";
import { button, fileButton } from "../ui/controls.js";
import { caution, note } from "../ui/elements.js";
import { listing, tableTitle } from "./listing.js";

/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */
/** @import { PastGame } from "../lib/storage.js" */

const MAX_UPLOAD_BYTES = 1 << 20;
const PAGE = 4;

export class PastGames {
  shown = PAGE;
  /** @type {PastGame[]} */
  hidden = [];
  uploading = false;
  refusal = "";

  /** @param {Game[]} games */
  constructor(games) {
    this.games = games;
  }

  /** Asks the server once about each game that has ended, one at a time. */
  async find() {
    for (const kept of keptSeats().filter((it) => it.over && !it.listed)) {
      try {
        const found = await glanceAt(kept);
        const game = gameNamed(this.games, found.game);
        if (found.status !== "over" || !game) continue;
        const facts = `${outcome(game, found)} · ${plural(found.seq, "move")}`;
        keepPast({
          replay: kept.table,
          title: tableTitle(this.games, found),
          facts,
          when: kept.since,
        });
      } catch (error) {
        if (!["no_table", "unknown_token"].includes(codeOf(error) ?? "")) return;
      }
      noteSeat(kept.table, { listed: true });
      redraw();
    }
  }

  draw() {
    const { shown, uploading, refusal } = this;
    const all = [...recallPast(), ...this.hidden].sort((a, b) => b.when - a.when);
    const none = "Each game that you finish is listed here, with a replay and the coach’s review.";
    const label = uploading ? "Checking the record…" : "Upload a record";
    return h(
      "section",
      { key: "past", class: "panel past" },
      h("h2", { tabIndex: -1 }, all.length ? "Your past games" : "Review a game"),
      all.length
        ? h(
            "ul",
            { class: "resume" },
            all.slice(0, shown).map((game) => this.row(game)),
          )
        : h("p", null, none),
      h(
        "div",
        { class: "row wrap" },
        all.length > shown &&
          button("Earlier games", () => update(this, { shown: shown + 3 * PAGE })),
        fileButton(label, (file) => this.upload(file), { off: uploading && "It takes a moment." }),
        note("Any game’s record, finished or not, of up to 1\u00a0MiB."),
      ),
      h("div", { role: "alert" }, refusal && caution(refusal)),
    );
  }

  /** @param {PastGame} game */
  row(game) {
    const { replay, title, facts, when } = game;
    const day = new Date(when).toLocaleDateString(undefined, { day: "numeric", month: "short" });
    const entry = { href: address(`replay/${replay}`), title, facts: `${facts} · ${day}` };
    return listing(entry, this.hidden.includes(game), (hide) => {
      if (hide) forgetPast(replay);
      else keepPast(game);
      const others = this.hidden.filter((it) => it !== game);
      update(this, { hidden: hide ? [...others, game] : others });
    });
  }

  /** As bytes, since the server reads every encoding. @param {File} file */
  async upload(file) {
    update(this, { uploading: true, refusal: "" });
    try {
      if (file.size > MAX_UPLOAD_BYTES)
        throw new Error("the file is too large: the limit is 1 MiB");
      const { replay } = await callOnce("replays", { method: "POST", body: file });
      keepPast({ replay, title: file.name, facts: "Uploaded", when: Date.now() });
      location.assign(address(`replay/${replay}`));
    } catch (error) {
      const why =
        codeOf(error) === "offline"
          ? "it could not be sent. Check your connection, and try again."
          : /** @type {Error} */ (error).message;
      update(this, { uploading: false, refusal: `${file.name}: ${why}` });
      document.querySelector(".past .caution")?.scrollIntoView({ block: "nearest" });
    }
  }
}

/** A winner is a seat, or a team by the name of its tone. @param {Game} game @param {Snapshot} table */
function outcome(
  game,
  { ending: { winner }, seat, seats, practice, called_off: calledOff, conceded, conceding },
) {
  if (seat === null) return "Watched";
  if (calledOff) return "Called off";
  if (practice) return "Practice";
  if (conceded === seat || (conceded !== null && conceding.includes(seat)) || seats[seat]?.gave_up)
    return "Gave up";
  if (conceded !== null) return "Conceded";
  if (winner === "draw") return "Drawn";
  const team = game.groups(seats.length).find((group) => group.seats.includes(seat));
  return winner === seat || winner === team?.tone ? "Won" : "Lost";
}
