/** What a player can go back to: the tables at which they still have a seat, and their clubs. */

import { gameNamed } from "../games/load.js";
import { address, tableAddress } from "../lib/addresses.js";
import { glanceAt } from "../lib/api.js";
import { h, update } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { noteTable, recallTable } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { isYourTurn, peopleAt } from "../screen/source.js";
import { textButton } from "../ui/controls.js";
import { linkList, linkRow, named } from "../ui/elements.js";
import { hideable } from "../ui/hideable.js";
import { sheet } from "../ui/sheet.js";

/** @import { Game } from "../games/types.js" */
/** @import { Me, Snapshot } from "../lib/schema.js" */

const MOST_LISTED = 12;
const ON_THE_PAGE = 2;

export class Unfinished {
  /** The most urgent first. @type {Snapshot[]} */
  tables = [];
  open = false;

  /** @param {Game[]} games */
  constructor(games) {
    this.games = games;
  }

  async find() {
    // One that was hidden on this page keeps its row, for the Undo.
    const shown = this.tables.map(({ table }) => table);
    const listed = browser.me?.tables.filter((it) => isListed(it) || shown.includes(it));
    const looks = listed?.slice(0, MOST_LISTED).map((table) => glanceAt(table).catch(() => null));
    const found = await Promise.all(looks ?? []);
    const tables = found.flatMap((table) => (table && isInPlay(table) ? table : []));
    update(this, { tables: tables.sort((a, b) => urgency(b) - urgency(a)) });
  }

  get isFull() {
    return this.tables.length + (browser.me?.clubs.length ?? 0) >= ON_THE_PAGE;
  }

  draw() {
    const clubs = browser.me?.clubs ?? [];
    if (!this.tables.length && !clubs.length) return null;
    const entries = this.tables.map((table) => this.entry(table));
    const [calling, quiet] = [true, false].map((news) =>
      clubs.filter((it) => Boolean(it.lost || it.asked) === news).map(clubRow),
    );
    const games = entries.flatMap((it) => (it.hidden ? [] : linkRow(it.href, it.title, it.facts)));
    const rows = [...calling, ...games, ...quiet];
    const title = say("games:in-play", { tables: entries.length, clubs: clubs.length });
    const all = say("games:see-all", { count: rows.length });
    return h(
      "section",
      { class: "panel in-play" },
      h(
        "div",
        { class: "strip" },
        h("h2", null, title),
        textButton(all, () => update(this, { open: true }), "all"),
      ),
      linkList(rows.slice(0, ON_THE_PAGE)),
      this.open &&
        sheet("in-play", {
          title,
          close: () => update(this, { open: false }),
          body: linkList([calling, entries.map((it) => hideable(it, it.hidden, it.toggle)), quiet]),
        }),
    );
  }

  /** @param {Snapshot} table */
  entry({ table, game, seat, seats, seq, stake, status, view }) {
    const others = seats.flatMap((it, number) => (it && !it.bot && number !== seat ? it.name : []));
    const company = { names: others.join(", "), count: others.length };
    const stage = view?.turn === seat ? "your-turn" : status;
    const { title = game } = gameNamed(this.games, game) ?? {};
    const { hidden = false } = recallTable(table);
    return {
      href: tableAddress(table),
      title: say("games:title", { title, status, ...company }),
      facts: say(stake && view ? "games:rated-stage" : "games:stage", { stage, seq }),
      hidden,
      toggle: () => noteTable(table, { hidden: !hidden }),
    };
  }
}

/** A table that tries a card is left whenever its designer goes back to the card. @param {string} table */
const isListed = (table) => !recallTable(table).hidden && !recallTable(table).trial;

/** @param {Snapshot} table */
const isInPlay = ({ status, unrated }) => status !== "over" && unrated !== "trial";

/** People are waiting at a table with friends, and bots can wait for ever. @param {Snapshot} table */
const urgency = (table) => 2 * Number(peopleAt(table) > 1) + Number(isYourTurn(table));

/** @param {Me["clubs"][number]} club */
function clubRow({ link, name, lost, asked }) {
  const news = lost ? "lost" : asked ? "asked" : "none";
  return linkRow(address(`c/${link}`), named(name), say("games:club", { news }));
}
