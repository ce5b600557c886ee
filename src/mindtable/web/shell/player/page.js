/** Your games: ratings, history and clubs, and the devices that share them. */

import { nameForm } from "../connection/seating.js";
import { gameNamed, gamesOnOffer } from "../games/load.js";
import { dayOf, namesOf, othersIn, resultOf, resultRow } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { complain, h, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { asPlayer, browser, ownName, recognised, setName } from "../lib/me.js";
import { mySets, workshopAddress } from "../lib/sets.js";
import { say } from "../lib/words.js";
import { button, folds, linkButton } from "../ui/controls.js";
import { linkList, linkRow, named, note, panel } from "../ui/elements.js";
import { facePicker, portrait } from "../ui/faces.js";
import { framed, header, setTitle } from "../ui/page.js";
import { formOf } from "./form.js";
import { Keeping } from "./keeping.js";
import { Uploads } from "./uploads.js";

/** @import { Content, Show } from "../lib/draw.js" */
/** @import { Form, GameInfo, SetSummary, Page, PastGame } from "../lib/schema.js" */

/** @param {Show} show */
export async function open(show) {
  const styles = addStyles("shell/player/player.css");
  const [games] = await Promise.all([gamesOnOffer(), recognised(), styles]);
  setTitle("Your games");
  const page = new PlayerPage(games);
  if (browser.me) await page.load();
  show(() => page.draw());
}

class PlayerPage {
  /** @type {Record<string, Form>} */
  form = {};
  /** @type {Page} */
  past = { games: [], next: null };
  /** @type {SetSummary[]} */
  sets = [];
  fold = folds();
  keeping = new Keeping();
  uploads = new Uploads();

  /** @param {GameInfo[]} games */
  constructor(games) {
    this.games = games;
  }

  async load() {
    const [form, past, sets] = await Promise.all([
      call("me/form"),
      call("me/games"),
      mySets(),
      this.keeping.load(),
    ]);
    Object.assign(this, { form, past, sets });
  }

  async earlier() {
    /** @type {Page} */
    const { games, next } = await call(`me/games?before=${this.past.next}`);
    const unseen = games.filter((it) => !this.past.games.some(({ table }) => table === it.table));
    update(this, { past: { games: [...this.past.games, ...unseen], next } });
  }

  /** @returns {Content} */
  draw() {
    const { games, past, keeping } = this;
    const { me } = browser;
    const rows = past.games.map((game) => this.row(game));
    return framed(
      header("Your games"),
      "records",
      me ? keeping.offer() : keeping.draw(),
      me &&
        panel(
          [me.face && portrait({ face: me.face }), named(me.name)],
          this.fold(say("settings:change-face"), facePicker, "face"),
        ),
      games.map((game) => formOf(game, me?.ratings[game.game], this.form[game.game])),
      games.map((game) => game.workshop && this.cardSets(game)),
      this.clubs(),
      panel(
        "History",
        linkList(rows, h("p", null, say("games:no-history"))),
        past.next && button("Earlier games", () => this.earlier().catch(complain)),
      ),
      this.uploads.draw(),
      me && keeping.draw(),
    );
  }

  /** @param {PastGame} game */
  row(game) {
    const { result, rating, change, accuracy, unrated, against } = game;
    const others = othersIn(game);
    const company = others.length ? ["with ", namesOf(others)] : `against ${against ?? "the"} bots`;
    const why = rating === null && result !== "called-off" && unrated;
    const facts = [
      dayOf(game.ended),
      rating !== null &&
        `rating ${rating}${change ? ` (${change > 0 ? "+" : "−"}${Math.abs(change)})` : ""}`,
      why && say("table:not-rated-in-list", { why }),
      accuracy !== null && `accuracy ${Math.round(accuracy)}%`,
    ];
    const title = gameNamed(this.games, game.game)?.title;
    const heading = [`${resultOf(game)}: ${title} `, company];
    return resultRow(game, heading, facts.filter(Boolean).join(" · "));
  }

  /** @param {GameInfo} game */
  cardSets({ game, title }) {
    const rows = this.sets
      .filter((it) => it.game === game)
      .map(({ id, name, cards: count, changed_at: changed }) => {
        const facts = say("sets:kinds", { count, when: dayOf(changed) });
        return linkRow(workshopAddress(game, { set: id }), named(name), facts);
      });
    const design = linkButton(say("sets:design"), workshopAddress(game));
    return !browser.locked && panel(say("sets:yours", { title }), linkList(rows), design);
  }

  clubs() {
    /** @param {string} name */
    async function found(name) {
      location.assign(address(`c/${(await asPlayer("clubs", { name })).link}`));
    }
    /** Its members will see it. @param {string} name */
    const rename = (name) => setName(name).then(() => this.keeping.load());
    const field = { id: "club", label: "The club’s name" };
    const form = () => (ownName() ? nameForm("Start", found, field) : nameForm("Next", rename));
    const rows = (browser.me?.clubs ?? []).map(({ link, name }) =>
      linkRow(address(`c/${link}`), named(name)),
    );
    return panel(
      "Clubs",
      linkList(rows, note("A club gives friends who meet often one lasting link, and standings.")),
      !browser.locked && this.fold("Start a club", form, "new-club"),
    );
  }
}
