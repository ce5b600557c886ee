/** The tables at which this browser still has a seat. */

import { tableAddress } from "../lib/addresses.js";
import { h, update } from "../lib/draw.js";
import { keepSeat, keptSeats, noteSeat, recallSeat } from "../lib/storage.js";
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
    const state =
      table.status === "lobby"
        ? "In the lobby"
        : `${table.view.turn === table.seat ? "Your turn" : "In play"} · ${plural(table.seq, "move")}`;
    return listing(tableAddress(table.table), tableTitle(this.games, table), state, () => {
      noteSeat(table.table, { over: true });
      update(this, { tables: this.tables.filter((other) => other !== table) });
    });
  }
}

/** A seat's table; or its rematch, if that game has ended. @param {KeptSeat} kept @returns {Promise<Snapshot | null>} */
async function follow(kept) {
  const found = await glanceAt(kept).catch(() => null);
  if (found?.status !== "over") return found;
  noteSeat(kept.table, { over: true });
  if (!found.next || recallSeat(found.next)) return null;
  keepSeat(found.next, kept.token, found.seat);
  return follow({ ...kept, table: found.next });
}
