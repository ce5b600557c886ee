/** The tables at which this player still has a seat. */

import { tableAddress } from "../lib/addresses.js";
import { glanceAt } from "../lib/api.js";
import { redraw, update } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { noteTable, recallTable } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { linkList, panel } from "../ui/elements.js";
import { listing, titleOf } from "./listing.js";

/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */

const MOST_LISTED = 12;

export class Unfinished {
  /** @type {Snapshot[]} */
  tables = [];

  /** @param {Game[]} games */
  constructor(games) {
    this.games = games;
  }

  async find() {
    // One that was hidden on this page keeps its row, for the Undo.
    const shown = this.tables.map(({ table }) => table);
    const listed = browser.me?.tables.filter((it) => !recallTable(it).hidden || shown.includes(it));
    const looks = listed?.slice(0, MOST_LISTED).map((table) => glanceAt(table).catch(() => null));
    const found = await Promise.all(looks ?? []);
    update(this, {
      tables: found.flatMap((table) => (table && table.status !== "over" ? table : [])),
    });
  }

  draw() {
    const rows = this.tables.map((table) => this.row(table));
    return rows.length > 0 && panel("Your unfinished games", linkList(rows));
  }

  /** @param {Snapshot} table */
  row(table) {
    const { game, seat, seats, seq, stake, status, view } = table;
    const others = seats.flatMap((it, number) => (it && !it.bot && number !== seat ? it : []));
    const stage = view?.turn === seat ? "your-turn" : status;
    const facts = say(stake && view ? "games:rated-stage" : "games:stage", { stage, seq });
    const title = titleOf(this.games, game, others, status);
    const entry = { href: tableAddress(table.table), title, facts };
    return listing(entry, Boolean(recallTable(table.table).hidden), (hidden) => {
      noteTable(table.table, { hidden });
      redraw();
    });
  }
}
