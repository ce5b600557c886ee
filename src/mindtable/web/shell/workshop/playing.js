/** Taking a set to a table: against bots, with friends, or to try one card. */

import { Departure, nameForm, openTable, playAlone } from "../connection/seating.js";
import { levelChoice, playersChoice, recallSolo, soloChanger } from "../games/choices.js";
import { update } from "../lib/draw.js";
import { setName } from "../lib/me.js";
import { noteSource } from "../lib/sets.js";
import { say } from "../lib/words.js";
import { folds, primary } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";

/** @import { Game } from "../games/types.js" */
/** @import { Check } from "../lib/schema.js" */

/** @param {Check} check one that has a fault */
export const whyUnsound = ({ faults: [{ card }] }) =>
  card ? say("workshop:mend-card", { card }) : say("workshop:mend-first");

/** Why a set cannot be dealt at any table, if it cannot. @param {Check} check */
export function whyUnplayable(check) {
  const { cards, players, refusal } = check;
  if (!cards) return whyUnsound(check);
  /** @type {{name: string, text: string}[]} */
  const [paper] = cards.cards.filter((/** @type {{text: string}} */ card) => !card.text);
  if (paper) return say("workshop:paper-only", { name: paper.name });
  return players.length ? null : refusal;
}

export class Playing {
  open = false;
  departure = new Departure();
  fold = folds();

  /** @param {Game} game @param {() => Promise<Check>} latest @param {string} [id] of a set of one's own */
  constructor(game, latest, id) {
    this.id = id;
    this.game = game;
    this.latest = latest;
    this.solo = recallSolo(game);
  }

  /** The nearest size to the one that was chosen. @param {Check} check */
  size({ players }) {
    const gap = (/** @type {number} */ count) => Math.abs(count - this.solo.players);
    return [...players].sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {(cards: unknown, players: number) => Promise<void>} deal */
  leave(deal) {
    return this.departure.go(async () => {
      const check = await this.latest();
      const why = whyUnplayable(check);
      if (why) throw new Error(why);
      await deal(check.cards, this.size(check));
    });
  }

  /** @param {string} [card] the one to try */
  alone(card) {
    const { game, solo, id: set } = this;
    return this.leave((cards, players) =>
      playAlone(game, { ...solo, players }, { cards, card, set }),
    );
  }

  /** @param {string} name */
  invite(name) {
    return this.leave(async (cards, players) => {
      await setName(name);
      noteSource(cards, this.id);
      await openTable({ game: this.game.game, players, name, rules: { cards } });
    });
  }

  /** @param {Check} check */
  offer(check) {
    const { game, solo, departure } = this;
    const change = soloChanger(game, solo);
    const sizes = { ...game, players: check.players };
    const [off, [value]] = [whyUnplayable(check), solo.levels];
    /** @param {string} level */
    const pick = (level) => change({ levels: [level] });
    return [
      primary(say("workshop:play"), () => update(this, { open: true }), { id: "play", off }),
      this.open &&
        sheet("play", {
          title: say("workshop:play"),
          close: () => update(this, { open: false }),
          body: [
            playersChoice(sizes, this.size(check), (players) => change({ players })),
            levelChoice(game, { name: "level", label: game.sides[0].label, value, pick }),
            primary(say("workshop:deal"), () => this.alone(), { id: "deal", off: departure.off }),
            this.fold(
              say("workshop:with-friends"),
              () => nameForm(say("workshop:invite"), (name) => this.invite(name)),
              "friends",
            ),
          ],
        }),
    ];
  }
}
