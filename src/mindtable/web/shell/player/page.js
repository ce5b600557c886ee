/** Your games: ratings, history and clubs, and the key that carries them. */

import { asPlayer, enrol, matchPuzzles } from "../connection/player.js";
import { nameForm } from "../connection/seating.js";
import { gameNamed, gamesOnOffer } from "../games/load.js";
import { dayOf, namesOf, resultRow, UNRATED } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { codeOf } from "../lib/api.js";
import { complain, h, redraw, toast, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { keep, keptSeats, recall, recallPlayer } from "../lib/storage.js";
import { button, folds } from "../ui/controls.js";
import { note, panel } from "../ui/elements.js";
import { header, setTitle } from "../ui/page.js";
import { formOf } from "./form.js";
import { Keeping, restore } from "./keeping.js";

/** @import { Content, Show } from "../lib/draw.js" */
/** @import { Form, GameInfo, Me, Page, PastGame } from "../lib/schema.js" */

const RESULTS = { win: "Won", loss: "Lost", draw: "Drawn", "called-off": "Called off" };

/** @param {Show} show */
export async function open(show) {
  const linked = () => new URLSearchParams(location.hash.slice(1)).get("key");
  addEventListener("hashchange", () => linked() && location.reload());
  const [games] = await Promise.all([gamesOnOffer(), addStyles("shell/player/player.css")]);
  setTitle("Your games");
  const page = new PlayerPage(games);
  const key = linked();
  if (key) {
    history.replaceState(history.state, "", address("me/games"));
    await restore(show, key).catch(complain);
  }
  await page.load().catch((error) => {
    if (codeOf(error) !== "unknown_player") throw error;
    toast("Your recovery phrase was replaced, or you were deleted. Enter the new one below");
  });
  show(() => page.draw(show));
}

class PlayerPage {
  /** @type {Me | null} */
  me = null;
  /** @type {Record<string, Form>} */
  form = {};
  /** @type {Page} */
  past = { games: [], next: null };
  fold = folds();
  keeping = new Keeping();

  /** @param {GameInfo[]} games */
  constructor(games) {
    this.games = games;
  }

  async load() {
    if (!recallPlayer() && !keptSeats().length) return;
    await enrol();
    if (!recallPlayer()) return;
    const [me, form, past] = await Promise.all(
      ["me", "me/form", "me/games"].map((it) => asPlayer(it)),
    );
    await matchPuzzles(
      me,
      this.games.map((it) => it.game),
    );
    Object.assign(this, { me, form, past });
  }

  async earlier() {
    /** @type {Page} */
    const { games, next } = await asPlayer(`me/games?before=${this.past.next}`);
    const unseen = games.filter((it) => !this.past.games.some(({ table }) => table === it.table));
    update(this, { past: { games: [...this.past.games, ...unseen], next } });
  }

  /** @param {Show} show @returns {Content} */
  draw(show) {
    const { me, games, past } = this;
    const none =
      "Each game that you finish is listed here, with its review. Ratings start with the first.";
    return [
      header("Your games"),
      h(
        "main",
        { class: "page records" },
        games.map((game) => formOf(game, me?.ratings[game.game], this.form[game.game])),
        this.clubs(),
        panel(
          "History",
          past.games.length
            ? h(
                "ul",
                { class: "resume" },
                past.games.map((game) => this.row(game)),
              )
            : h("p", null, none),
          past.next && button("Earlier games", () => this.earlier().catch(complain)),
        ),
        this.keeping.draw(show),
      ),
    ];
  }

  /** @param {PastGame} game */
  row(game) {
    const { seats, seat, result, rating, accuracy, unrated, against } = game;
    const others = seats.filter((it, number) => !it.bot && number !== seat && !it.left);
    const company = others.length ? ["with ", namesOf(others)] : `against ${against ?? "the"} bots`;
    const facts = [
      dayOf(game.ended),
      rating !== null && `rating ${rating}`,
      rating === null && unrated && result !== "called-off" && `not rated: ${UNRATED[unrated]}`,
      accuracy !== null && `accuracy ${Math.round(accuracy)}%`,
    ];
    const title = gameNamed(this.games, game.game)?.title;
    const heading = [`${RESULTS[result ?? "draw"]}: ${title} `, company];
    return resultRow(game, heading, facts.filter(Boolean).join(" · "));
  }

  clubs() {
    /** @param {string} name */
    async function found(name) {
      await enrol();
      location.assign(address(`c/${(await asPlayer("clubs", { name })).link}`));
    }
    /** Its members will see it. @param {string} name */
    async function named(name) {
      keep("name", name);
      redraw();
    }
    const rows = (this.me?.clubs ?? []).map(({ link, name }) =>
      h("li", null, h("a", { href: address(`c/${link}`) }, h("b", null, h("bdi", null, name)))),
    );
    return panel(
      "Clubs",
      rows.length
        ? h("ul", { class: "resume" }, rows)
        : note("A club gives friends who meet often one lasting link, and standings."),
      this.fold("Start a club", () =>
        recall("name")
          ? nameForm("Start", found, { label: "The club’s name" })
          : nameForm("Next", named),
      ),
    );
  }
}
