/** The tables at which this browser still has a seat. */

import { follow, glanceAt } from "../connection/glance.js";
import { tableAddress } from "../lib/addresses.js";
import { h, redraw, update } from "../lib/draw.js";
import { keptSeats, noteSeat, playerName, recallSeat } from "../lib/storage.js";
import { plural } from "../lib/text.js";
import { panel } from "../ui/elements.js";
import { listing, tableTitle } from "./listing.js";

/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */

const MOST_LISTED = 12;

export class Unfinished {
  /** @type {Snapshot[]} */
  tables = [];
  /** The tables at which this player has a seat, on any device. @type {string[]} */
  elsewhere = [];

  /** @param {Game[]} games */
  constructor(games) {
    this.games = games;
  }

  async find() {
    // One that was hidden on this page keeps its row, for the Undo.
    const shown = this.tables.map(({ table }) => table);
    const seats = keptSeats().filter((seat) => !seat.over || shown.includes(seat.table));
    const found = await Promise.all(seats.slice(0, MOST_LISTED).map(follow));
    const others = this.elsewhere.filter((table) => !recallSeat(table)).slice(0, MOST_LISTED);
    found.push(
      ...(await Promise.all(others.map((table) => glanceAt({ table }).catch(() => null)))),
    );
    update(this, {
      tables: found.flatMap((table) => (table && table.status !== "over" ? table : [])),
    });
  }

  draw() {
    const rows = this.tables.map((table) => this.row(table));
    return rows.length > 0 && panel("Your unfinished games", h("ul", { class: "resume" }, rows));
  }

  /** @param {Snapshot} table */
  row(table) {
    const facts =
      table.status === "lobby"
        ? "In the lobby"
        : `${table.view.turn === table.seat ? "Your turn" : "In play"} · ${plural(table.seq, "move")}`;
    const own = table.seats.findIndex((seat) => seat?.name === playerName());
    const title = tableTitle(this.games, { ...table, seat: table.seat ?? own });
    const entry = { href: tableAddress(table.table), title, facts };
    if (!recallSeat(table.table))
      return listing({ ...entry, facts: "On your other device. Tap to go on here" }, false);
    return listing(entry, Boolean(recallSeat(table.table)?.over), (over) => {
      noteSeat(table.table, { over });
      redraw();
    });
  }
}
