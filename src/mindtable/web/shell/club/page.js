/** A club's page: the tables open now, the season's standings, and its nights. */

import { asPlayer, enrol } from "../connection/player.js";
import { Departure, nameForm, openTable, seatedAddress } from "../connection/seating.js";
import { gameNamed, gamesOnOffer, loadGame } from "../games/load.js";
import { namesOf } from "../games/results.js";
import { address, tableAddress } from "../lib/addresses.js";
import { codeOf } from "../lib/api.js";
import { h, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { formerTokens, keep, playerName, recallPlayer, recallSeat } from "../lib/storage.js";
import { button, folds } from "../ui/controls.js";
import { note, panel } from "../ui/elements.js";
import { deadEnd, header, setTitle } from "../ui/page.js";
import { Links } from "../ui/share.js";
import { running } from "./owner.js";
import { nights, standings } from "./season.js";

/** @import { Content, Show } from "../lib/draw.js" */
/** @import { ClubPage, GameInfo, OpenTable, Page } from "../lib/schema.js" */

const REFRESH_MS = 5000;
const STAGES = { lobby: "Gathering", playing: "In play", over: "Between games" };

/** @param {Show} show @param {string} link */
export async function open(show, link) {
  const [games] = await Promise.all([gamesOnOffer(), addStyles("shell/player/player.css")]);
  const club = new Club(link, games);
  if (recallPlayer()) await enrol().catch(() => {}); // for a new name
  // A key that is out of date is forgotten by the first try.
  await club.load().catch(() => club.load());
  show(() => club.draw());
  setInterval(() => document.hidden || club.gone || club.load().catch(() => {}), REFRESH_MS);
}

export class Club {
  /** @type {ClubPage | null} */
  page = null;
  gone = "";
  /** The one that is on screen, if it is not the latest. */
  season = "";
  /** Games beyond the first page. @type {Page | null} */
  earlier = null;
  /** The member whose meetings are on screen. @type {string | null} */
  studied = null;
  fold = folds();
  links = new Links();
  departure = new Departure();

  /** @param {string} link @param {GameInfo[]} games */
  constructor(link, games) {
    this.link = link;
    this.games = games;
  }

  async load() {
    const { link, season } = this;
    try {
      const page = await asPlayer(`clubs/${link}?season=${season}`);
      setTitle(page.name);
      if (page.you) keep("club", { link, name: page.name }); // for the way back from its tables
      if (season === this.season) update(this, { page });
    } catch (error) {
      if (codeOf(error) !== "no_club") throw error;
      if (link === this.link) update(this, { gone: /** @type {Error} */ (error).message });
    }
  }

  /** @param {string} route @param {object} [body] */
  async post(route, body = {}) {
    this.link = (await asPlayer(`clubs/${this.link}/${route}`, body)).link;
    history.replaceState(history.state, "", address(`c/${this.link}`));
    Object.assign(this, { season: "", earlier: null, gone: "" });
    await this.load();
  }

  /** @param {GameInfo} offered */
  start(offered) {
    return this.departure.go(async () => {
      const { game, usualPlayers: players, opening: rules } = await loadGame(offered);
      await openTable({ game, players, rules, memory: "log", name: playerName(), club: this.link });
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
      button(game.title, () => this.start(game), { off: this.departure.off }),
    );
    const rows = tables.map((table) => this.row(table));
    const help = "It lasts. Whoever has it can join the club.";
    const body = season && [
      panel(
        "Tables",
        rows.length ? h("ul", { class: "resume" }, rows) : note("None is open just now."),
        h("h3", null, "Start one"),
        h("div", { class: "row even wrap" }, starts),
      ),
      standings(this, season),
      nights(this, season),
      panel(
        "The club’s link",
        this.links.offer("The club’s link", `c/${this.link}`, help),
        running(this, page),
      ),
    ];
    return [
      header(h("bdi", null, name)),
      h("main", { class: "page records" }, body ?? this.welcome(name)),
    ];
  }

  /** @param {OpenTable} table */
  row({ table, game, status, people }) {
    const who = namesOf(people.map((name) => ({ name })));
    const stage = STAGES[/** @type {keyof typeof STAGES} */ (status)];
    const words = [
      h("b", null, gameNamed(this.games, game)?.title),
      h("span", null, `${stage}: `, who),
    ];
    /** A member needs no invitation. If that fails, the table's page says why. @param {Event} event */
    function onClick(event) {
      if (status !== "lobby" || recallSeat(table) || people.includes(playerName())) return;
      event.preventDefault();
      asPlayer(`tables/${table}/join`, { name: playerName(), former: formerTokens() })
        .then(seatedAddress, () => tableAddress(table))
        .then((destination) => location.assign(destination));
    }
    return h("li", { key: table }, h("a", { href: tableAddress(table), onClick }, words));
  }

  /** @param {string} club */
  welcome(club) {
    /** @param {string} name */
    const join = async (name) => {
      keep("name", name);
      await enrol();
      await this.post("join");
    };
    return panel(
      "Join the club",
      h(
        "p",
        null,
        h("bdi", null, club),
        " plays card games here. Members see its tables and its standings.",
      ),
      nameForm("Join", join),
      note(
        "Already a member, on another device? ",
        h("a", { href: address("me/games") }, "Enter your recovery phrase"),
        ".",
      ),
    );
  }
}
