/** The games that this player has finished, and the way in for a record file. */

import { dayOf, othersIn, resultOf } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { call, callOnce, codeOf } from "../lib/api.js";
import { h, update } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { forgetPast, keepPast, noteTable, recallPast, recallTable } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { button, fileButton } from "../ui/controls.js";
import { caution, linkList, note } from "../ui/elements.js";
import { listing, titleOf } from "./listing.js";

/** @import { Game } from "../games/types.js" */
/** @import { Page } from "../lib/schema.js" */
/** @import { PastGame } from "../lib/storage.js" */

const MAX_UPLOAD_BYTES = 1 << 20;
const PAGE = 4;

export class PastGames {
  shown = PAGE;
  /** The latest at this site's tables. @type {(PastGame & {table: string})[]} */
  played = [];
  /** @type {PastGame[]} */
  hidden = [];
  uploading = false;
  refusal = "";

  /** @param {Game[]} games */
  constructor(games) {
    this.games = games;
  }

  async find() {
    if (!browser.me) return;
    /** @type {Page} */
    const { games } = await call("me/games");
    const played = games.map((game) => {
      const title = titleOf(this.games, game.game, othersIn(game));
      const facts = game.unrated === "practice" ? "Practice" : resultOf(game);
      return { table: game.table, replay: game.replay, title, facts, when: Date.parse(game.ended) };
    });
    update(this, { played });
  }

  draw() {
    const { shown, uploading, refusal } = this;
    const played = this.played.filter((it) => !recallTable(it.table).hidden);
    const all = [...played, ...recallPast(), ...this.hidden].sort((a, b) => b.when - a.when);
    const rows = all.slice(0, shown).map((game) => this.row(game));
    const label = uploading ? "Checking the record…" : "Upload a record";
    return h(
      "section",
      { key: "past", class: "panel past" },
      h("h2", { tabIndex: -1 }, all.length ? "Your past games" : "Review a game"),
      linkList(rows, h("p", null, say("games:none-to-review"))),
      h(
        "div",
        { class: "row wrap" },
        all.length > shown &&
          button("Earlier games", () => update(this, { shown: shown + 3 * PAGE })),
        !browser.locked && [
          fileButton(label, (file) => this.upload(file), {
            id: "upload",
            off: uploading && "It takes a moment.",
          }),
          note("Any game’s record, finished or not, of up to 1\u00a0MiB."),
        ],
      ),
      h("div", { role: "alert" }, refusal && caution(refusal)),
    );
  }

  /** @param {PastGame & {table?: string}} game */
  row(game) {
    const { replay, title, facts, when } = game;
    const entry = { href: address(`replay/${replay}`), title, facts: `${facts} · ${dayOf(when)}` };
    return listing(entry, this.hidden.includes(game), (hide) => {
      if (game.table) noteTable(game.table, { hidden: hide });
      else if (hide) forgetPast(replay);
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
      const { message: why } = /** @type {Error} */ (error);
      const id = codeOf(error) === "offline" ? "games:not-sent" : "games:not-accepted";
      update(this, { uploading: false, refusal: say(id, { file: file.name, why }) });
      document.querySelector(".past .caution")?.scrollIntoView({ block: "nearest" });
    }
  }
}
