/** A card for each game: play its bots at once, or make a table for friends. */

import { Departure, nameForm, openTable, playAlone } from "../connection/seating.js";
import {
  keepSolo,
  levelChoice,
  memoryChoice,
  playersChoice,
  recallSolo,
  ruleSetChoice,
} from "../games/choices.js";
import { isNewTo, tutorialLink } from "../games/tutorials.js";
import { address } from "../lib/addresses.js";
import { h, update } from "../lib/draw.js";
import { browser, ownName, setName } from "../lib/me.js";
import { plural } from "../lib/text.js";
import { button, linkButton, primary, textButton } from "../ui/controls.js";
import { buttonRow, note } from "../ui/elements.js";
import { sheet } from "../ui/sheet.js";

/** @import { Solo } from "../games/choices.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */

export class Offers {
  /** Draws the one that is open. @type {(() => Content) | null} */
  sheet = null;
  departure = new Departure();

  /** @param {Game[]} games */
  constructor(games) {
    this.games = games;
    this.solos = Object.fromEntries(games.map((game) => [game.game, recallSolo(game)]));
  }

  /** @type {(sheet: Offers["sheet"]) => void} */
  open = (sheet) => update(this, { sheet });

  /** @param {Game} game */
  playNow(game) {
    return this.departure.go(() => playAlone(game, this.solos[game.game]));
  }

  /** The name that every table will show. */
  signature() {
    const name = ownName();
    /** @param {string} typed */
    const save = async (typed) => {
      await setName(typed);
      this.open(null);
      return true;
    };
    const ask = () =>
      sheet("name", {
        title: "Your name",
        close: () => this.open(null),
        body: [nameForm("Save", save), note("It is yours at every new table, and in your clubs.")],
      });
    return h(
      "p",
      { class: "help signed" },
      name && ["Playing as ", h("bdi", null, name), ". "],
      textButton(name ? "Change name" : "Set your name", () => this.open(ask), "name"),
    );
  }

  draw() {
    const cards = this.games.map((game) => this.offer(game));
    return h("div", { class: "offers" }, cards);
  }

  /** @param {Game} game */
  offer(game) {
    const { players, levels, memory } = this.solos[game.game];
    const sides = game.sides.map((side, n) => `${levels[n]} ${side.label.toLowerCase()}`);
    const isNew = isNewTo(game);
    return h(
      "section",
      { class: "offer panel", "data-id": game.game, "aria-label": game.title },
      h("div", { class: "cover" }, game.cover(game.defaults)),
      h("h2", null, game.title),
      h("p", null, game.tagline),
      isNew && tutorialLink(game, { kind: "primary big" }),
      game.bots.length > 0 &&
        !browser.locked && [
          button("Play now", () => this.playNow(game), {
            id: "play-now",
            kind: isNew ? "button" : "button primary big",
            off: this.departure.off,
          }),
          note(
            `${[plural(players, "player"), ...sides, `${memory} memory`].join(", ")}. `,
            textButton("Change", () => this.open(() => this.soloSheet(game)), "change"),
          ),
        ],
      buttonRow(
        !browser.locked &&
          button("Make a table", () => this.open(() => this.hostSheet(game)), { id: "host" }),
        linkButton("How to play", address(`rules/${game.game}`)),
        !isNew && tutorialLink(game),
        game.puzzles && [
          linkButton("Puzzles", address(`puzzles/${game.game}`)),
          linkButton("Puzzle of the day", address(`puzzles/${game.game}?id=daily`)),
        ],
      ),
    );
  }

  /** @param {Game} game */
  soloSheet(game) {
    const solo = this.solos[game.game];
    /** @param {Partial<Solo>} changes */
    function change(changes) {
      update(solo, changes);
      keepSolo(game, solo);
    }
    const sides = game.sides.map(({ label }, side) =>
      levelChoice(game, {
        name: `side-${side}`,
        label,
        value: solo.levels[side],
        pick: (level) =>
          change({ levels: solo.levels.map((old, n) => (n === side ? level : old)) }),
      }),
    );
    return sheet("solo", {
      title: `${game.title} with bots`,
      close: () => this.open(null),
      body: [
        playersChoice(game, solo.players, (players) => change({ players })),
        ruleSetChoice(game, solo.rules ?? {}, ({ rules }) => change({ rules })),
        sides,
        memoryChoice(game, solo.memory, (memory) => change({ memory })),
      ],
      foot: primary("Play", () => this.playNow(game), { id: "play", off: this.departure.off }),
    });
  }

  /** @param {Game} game */
  hostSheet({ game, title, usualPlayers: players }) {
    /** @param {string} name */
    const make = (name) =>
      this.departure.go(async () => {
        await setName(name);
        await openTable({ game, players, name });
      });
    return sheet("host", {
      title: `A table for ${title}`,
      close: () => this.open(null),
      body: [
        nameForm("Make table", make),
        note("Next you get a link for your friends, and choose the options."),
      ],
    });
  }
}
