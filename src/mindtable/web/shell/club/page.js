/** A club's page: the tables open now, the season's standings, and its nights. */

import { phraseOffer } from "../connection/joining.js";
import { Departure, openTable } from "../connection/seating.js";
import { gameNamed, gamesOnOffer, loadGame } from "../games/load.js";
import { namesOf } from "../games/results.js";
import { address, tableAddress } from "../lib/addresses.js";
import { call, codeOf } from "../lib/api.js";
import { h, toast, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { asPlayer, playerName, recognise, recognised } from "../lib/me.js";
import { rich } from "../lib/words.js";
import { button, folds } from "../ui/controls.js";
import { buttonRow, linkList, linkRow, named, note, panel } from "../ui/elements.js";
import { deadEnd, framed, header, setTitle } from "../ui/page.js";
import { Links } from "../ui/share.js";
import { doorNews, welcome } from "./door.js";
import { running } from "./owner.js";
import { nights, standings } from "./season.js";

/** @import { Content, Show } from "../lib/draw.js" */
/** @import { ClubPage, GameInfo, Meeting, OpenTable, Page } from "../lib/schema.js" */

const REFRESH_MS = 5000;

/** @param {Show} show @param {string} link @param {URLSearchParams} more what followed it */
export async function open(show, link, more) {
  const styles = addStyles("shell/player/player.css");
  const [games] = await Promise.all([gamesOnOffer(), recognised(), styles]);
  const club = new Club(link, games, more.get("code"));
  await club.load();
  show(() => club.draw());
  const refresh = () => document.hidden || club.gone || club.refresh().catch(() => {});
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
}

export class Club {
  /** @type {ClubPage | null} */
  page = null;
  gone = "";
  /** Whether the last thing sent was to leave, or to stop asking for a place. */
  withdrawn = false;
  /** The one that is on screen, if it is not the latest. */
  season = "";
  /** Games beyond the first page. @type {Page | null} */
  earlier = null;
  /** The game whose standings are, if one was chosen. */
  game = "";
  /** The meetings that were last asked for. @type {{of: string, place: string, met: Meeting[]} | null} */
  studied = null;
  fold = folds();
  links = new Links();
  departure = new Departure();

  /** @param {string} link @param {GameInfo[]} games @param {string | null} code from whoever runs the site */
  constructor(link, games, code) {
    this.code = code;
    this.link = link;
    this.games = games;
  }

  async load() {
    const { link, season } = this;
    try {
      const page = await call(`clubs/${link}?season=${season}`);
      setTitle(page.name);
      if (this.page && this.page.you !== page.you) await recognise();
      if (season === this.season) update(this, { page });
    } catch (error) {
      if (codeOf(error) !== "no_club") throw error;
      if (link === this.link) update(this, { gone: /** @type {Error} */ (error).message });
    }
  }

  async refresh() {
    const before = this.page;
    await this.load();
    if (before?.asked && !this.page?.asked && !this.page?.you && !this.withdrawn)
      toast("The owner did not give you that place");
  }

  /** @param {string} route @param {object} [body] */
  async post(route, body = {}) {
    this.withdrawn = route === "leave";
    this.link = (await asPlayer(`clubs/${this.link}/${route}`, body)).link;
    history.replaceState(history.state, "", address(`c/${this.link}`));
    Object.assign(this, { season: "", earlier: null, gone: "" });
    await this.load();
  }

  /** @param {GameInfo} offered */
  start(offered) {
    return this.departure.go(async () => {
      const { game, usualPlayers: players } = await loadGame(offered);
      await openTable({ game, players, name: playerName(), club: this.link });
    });
  }

  /** @returns {Content} */
  draw() {
    const { page, gone } = this;
    if (gone || !page)
      return deadEnd(
        "No club here",
        `${gone} A member still has it.`,
        "Go to your clubs",
        address("me/games"),
      );
    const { name, season, tables } = page;
    const starts = this.games.map((game) =>
      button(game.title, () => this.start(game), { id: game.game, off: this.departure.off }),
    );
    const rows = tables.map((table) => this.row(table));
    const help = "It lasts. Whoever has it can join the club.";
    const body = season && [
      doorNews(this, page),
      panel(
        "Tables",
        linkList(rows, note("None is open just now.")),
        h("h3", null, "Start one"),
        buttonRow(starts),
      ),
      phraseOffer(),
      standings(this, season),
      nights(this, season),
      panel(
        "The club’s link",
        this.links.offer("The club’s link", `c/${this.link}`, help),
        running(this, page),
      ),
    ];
    return framed(header(named(name)), "records", (!this.code && body) || welcome(this, page));
  }

  /** @param {OpenTable} table */
  row({ table, game, status, people }) {
    const who = namesOf(people.map((name) => ({ name })));
    const facts = rich("club:open-table", { status, who });
    /** A member needs no invitation. If that fails, the table's page says why. @param {Event} event */
    function onClick(event) {
      if (status !== "lobby" || people.includes(playerName())) return;
      event.preventDefault();
      asPlayer(`tables/${table}/join`, { name: playerName() })
        .catch(() => {})
        .then(() => location.assign(tableAddress(table)));
    }
    return linkRow(tableAddress(table), gameNamed(this.games, game)?.title, facts, onClick);
  }
}
