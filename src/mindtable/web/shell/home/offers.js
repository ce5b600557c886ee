/** The game on show: play its bots at once, invite friends, or learn it. */

import { Departure, nameForm, openTable, playAlone } from "../connection/seating.js";
import {
  levelChoice,
  memoryChoice,
  playersChoice,
  recallSolo,
  ruleSetChoice,
  soloChanger,
} from "../games/choices.js";
import { gameNamed } from "../games/load.js";
import { isNewTo, tutorialLink } from "../games/tutorials.js";
import { address } from "../lib/addresses.js";
import { h, update } from "../lib/draw.js";
import { browser, ownName, setName } from "../lib/me.js";
import { mySets, workshopAddress } from "../lib/sets.js";
import { keep, recall } from "../lib/storage.js";
import { plural } from "../lib/text.js";
import { say } from "../lib/words.js";
import { current, setChooser, titleOf, usualSet } from "../rules/chooser.js";
import { Printer } from "../rules/printing.js";
import { button, choice, folds, linkButton, primary } from "../ui/controls.js";
import { buttonRow, named, note } from "../ui/elements.js";
import { sheet } from "../ui/sheet.js";

/** @import { Game } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */

export class Offers {
  /** Draws the one that is open. @type {(() => Content) | null} */
  sheet = null;
  departure = new Departure();
  printer = new Printer();
  fold = folds();

  /** @param {Game[]} games */
  constructor(games) {
    this.games = games;
    this.game = gameNamed(games, recall("game")) ?? games[0];
    this.solos = Object.fromEntries(games.map((game) => [game.game, recallSolo(game)]));
  }

  /** A chosen set may have been renamed since. */
  async findNames() {
    for (const { set } of Object.values(this.solos)) {
      const found = set?.id && (await mySets()).find((it) => it.id === set.id);
      if (found) update(set, { name: found.name });
    }
  }

  /** @type {(sheet: Offers["sheet"]) => void} */
  open = (sheet) => update(this, { sheet });

  /** @param {Game} game */
  playNow(game) {
    const solo = this.solos[game.game];
    return this.departure.go(async () => {
      const { cards } = await current(solo.set ?? usualSet(game), solo.players).catch((error) => {
        this.open(() => this.soloSheet(game)); // which has the other sets, and a way to mend it
        throw error;
      });
      await playAlone(game, solo, { cards });
    });
  }

  /** @param {boolean} crowded whether games in play have taken all the room that they may */
  draw(crowded) {
    const { game, games } = this;
    /** @param {string} name */
    const pick = (name) => {
      keep("game", name);
      update(this, { game: gameNamed(games, name), printer: new Printer() });
    };
    /** @type {[string, string][]} */
    const options = games.map((it) => [it.game, it.title]);
    return h(
      "section",
      { class: "offer panel", "data-id": game.game, "aria-label": game.title },
      choice({ name: "game", label: "Game", options, value: game.game, pick }),
      h("div", { key: game.game, class: "cover" }, game.cover(game.defaults)),
      h("div", { class: "ways stacked" }, h("h2", null, game.title), this.ways(game, crowded)),
      this.sheet?.(),
    );
  }

  /** A newcomer is led to the tutorial, and anyone else to a game. @param {Game} game @param {boolean} crowded */
  ways(game, crowded) {
    const { players, levels, memory, set } = this.solos[game.game];
    const sides = game.sides.map((side, n) => `${levels[n]} ${side.label.toLowerCase()}`);
    const setup = [plural(players, "player"), ...sides, `${memory} memory`].join(", ");
    const cards = set && [named(titleOf(set)), ", "];
    const [isNew, hasBots] = [isNewTo(game), game.bots.length > 0 && !browser.locked];
    const kind = isNew ? "button" : "button primary big";
    const options = { id: "play-now", kind, off: this.departure.off };
    const play = hasBots && button("Play now", () => this.playNow(game), options);
    const learn = tutorialLink(game, { kind: isNew ? "primary big" : "" });
    // A crowded page has room for the tutorial or the workshop, and More has both.
    const candidates = crowded ? (isNew ? [] : [game]) : [game, ...this.games];
    const designs = !browser.locked && candidates.find((it) => it.workshop);
    const invite = () => this.open(() => this.hostSheet(game));
    /** @param {string} id @param {string} title @param {Content} words @param {() => Content} draw */
    const deeper = (id, title, words, draw) =>
      button(h("span", null, title, " ", h("small", null, words)), () => this.open(draw), {
        id,
        kind: "handle",
      });
    return [
      h("p", null, game.tagline),
      isNew ? learn : play,
      buttonRow(
        isNew && play,
        !browser.locked && button("Invite friends", invite, { id: "host" }),
        !isNew && !(designs && crowded) && learn,
      ),
      h(
        "div",
        null,
        hasBots && deeper("change", "Bots and options", [cards, setup], () => this.soloSheet(game)),
        designs && workshopLink(designs),
        deeper(
          "extras",
          "More",
          say("sets:more", { designing: Number(game.workshop && !designs) }),
          () => this.extrasSheet(game),
        ),
      ),
    ];
  }

  /** @param {Game} game */
  extrasSheet(game) {
    const { printer, fold } = this;
    const close = () => this.open(null);
    const rename = () => [
      nameForm("Save", (name) => setName(name).then(close)),
      note("It is yours at every new table, and in your clubs."),
    ];
    return sheet("extras", {
      title: game.title,
      close,
      body: [
        buttonRow(
          linkButton("How to play", address(`rules/${game.game}`)),
          game.printable && printer.offer(game, "Print the cards", null),
        ),
        game.workshop &&
          buttonRow(
            tutorialLink(game),
            !browser.locked && linkButton(say("sets:design"), workshopAddress(game.game)),
          ),
        game.puzzles &&
          buttonRow(
            linkButton("Puzzles", address(`puzzles/${game.game}`)),
            linkButton("Puzzle of the day", address(`puzzles/${game.game}?id=daily`)),
          ),
        fold(ownName() ? "Change your name" : "Set your name", rename, "name"),
      ],
    });
  }

  /** @param {Game} game */
  soloSheet(game) {
    const solo = this.solos[game.game];
    const change = soloChanger(game, solo);
    const chosen = solo.set ?? usualSet(game);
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
        setChooser({ game, chosen, players: solo.players, pick: (set) => change({ set }) }),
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

/** @param {Game} game */
const workshopLink = ({ game, title }) =>
  h(
    "a",
    { class: "handle", href: workshopAddress(game) },
    h(
      "span",
      null,
      say("sets:design"),
      " ",
      h("small", null, say("sets:about-designing", { title })),
    ),
  );
