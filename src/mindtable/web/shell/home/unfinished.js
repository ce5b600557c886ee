/** The tables at which this player still has a seat. */

import { tableAddress } from "../lib/addresses.js";
import { glanceAt } from "../lib/api.js";
import { redraw, update } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { noteTable, recallTable } from "../lib/storage.js";
import { plural } from "../lib/text.js";
import { linkList, panel } from "../ui/elements.js";
import { listing, tableTitle } from "./listing.js";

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
    const facts =
      table.status === "lobby"
        ? "In the lobby"
        : `${table.view.turn === table.seat ? "Your turn" : "In play"} · ${plural(table.seq, "move")}${table.stake ? " · rated" : ""}`;
    const entry = { href: tableAddress(table.table), title: tableTitle(this.games, table), facts };
    return listing(entry, Boolean(recallTable(table.table).hidden), (hidden) => {
      noteTable(table.table, { hidden });
      redraw();
    });
  }
}
