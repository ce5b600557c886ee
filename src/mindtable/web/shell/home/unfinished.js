/** The tables at which this browser still has a seat. */

import { tableAddress } from "../lib/addresses.js";
import { h, redraw, update } from "../lib/draw.js";
import { forgetSeat, keepSeat, keptSeats, noteSeat, recallSeat } from "../lib/storage.js";
import { plural } from "../lib/text.js";
import { panel } from "../ui/elements.js";
import { glanceAt, listing, tableTitle } from "./listing.js";

/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */
/** @import { KeptSeat } from "../lib/storage.js" */

const MOST_LISTED = 12;

export class Unfinished {
  /** @type {Snapshot[]} */
  tables = [];

  /** @param {Game[]} games */
  constructor(games) {
    this.games = games;
  }

  async find() {
    const seats = keptSeats().filter((seat) => !seat.over);
    const found = await Promise.all(seats.slice(0, MOST_LISTED).map(follow));
    update(this, { tables: found.flatMap((table) => table ?? []) });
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
    const entry = { href: tableAddress(table.table), title: tableTitle(this.games, table), facts };
    return listing(entry, Boolean(recallSeat(table.table)?.over), (over) => {
      noteSeat(table.table, { over });
      redraw();
    });
  }
}

/** A seat's table; or its rematch, if that game has ended. @param {KeptSeat} kept @returns {Promise<Snapshot | null>} */
async function follow(kept) {
  const found = await glanceAt(kept).catch(() => null);
  if (!found || (found.status !== "over" && !found.next)) return found;
  if (found.status === "over") noteSeat(kept.table, { over: true });
  else forgetSeat(kept.table); // a move was taken back
  if (!found.next || recallSeat(found.next)) return null;
  keepSeat(found.next, kept.token, found.seat);
  return follow({ ...kept, table: found.next });
}
