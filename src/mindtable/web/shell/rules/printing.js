/** Print and play: a deck to download. */

import { callOnce } from "../lib/api.js";
import { h, update } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { markOf } from "../lib/sets.js";
import { capital } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { button, primary } from "../ui/controls.js";
import { caution, note, people } from "../ui/elements.js";
import { setting } from "../ui/setting.js";
import { sheet } from "../ui/sheet.js";
import { builtInName, current, setChooser, usualSet } from "./chooser.js";

/** @import { Game } from "../games/types.js" */
/** @import { KeptSet } from "../lib/schema.js" */
/** @import { Chosen } from "./chooser.js" */

/** @typedef {{name: string, cards: unknown, draft?: KeptSet["draft"]}} PrintedSet */
/** @typedef {{tabletop: boolean, paper: string, ink_saving: boolean, backs: boolean}} Order */
/** How a try ended. @typedef {{url: string, name: string, draft?: KeptSet["draft"]} | {why: string}} Printout */

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/** Without a suffix. Two sets of one name get different ones. @param {Game} game @param {PrintedSet | null} set */
function fileNameFor(game, set) {
  if (!set) return game.game;
  const words =
    set.name
      .replace(/\.(toml|csv)$/i, "")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const own = [...words, markOf(set.cards).slice(-4)];
  return [game.game, builtInName(game, set.cards) ?? own].flat().join("-");
}

export class Printer {
  /** @type {Order} */
  order = {
    tabletop: false,
    paper: USES_LETTER.test(navigator.language) ? "letter" : "a4",
    ink_saving: false,
    backs: true,
  };
  open = false;
  busy = false;
  /** @type {Chosen | undefined} */
  chosen;
  /** @type {Printout | null} */
  outcome = null;

  /** The way in from a lobby whose table has a designer's set. @param {Game} game @param {any} rules */
  offerTableSet(game, { cards }) {
    const custom = cards && !builtInName(game, cards);
    return (
      game.printable && custom && this.offer(game, "Print this set", { name: cards.name, cards })
    );
  }

  /** @param {Game} game @param {string} label @param {PrintedSet | null} tableSet */
  offer(game, label, tableSet) {
    if (browser.locked) return null;
    const { order, busy } = this;
    const action = busy ? "Making the deck…" : `Download the ${order.tabletop ? "ZIP" : "PDF"}`;
    const download = () => this.download(game, tableSet);
    const { chosen = usualSet(game) } = this;
    /** @param {Chosen} chosen */
    const pick = (chosen) => this.change({ chosen });
    return h(
      "div",
      // In a lobby it fills its panel, as the buttons above it do.
      { class: tableSet ? "row even" : "row" },
      button(label, () => this.change({ open: true }), { id: "print" }),
      this.open &&
        sheet("print", {
          title: `Print ${game.title}`,
          close: () => this.change({ open: false }),
          body: [
            tableSet
              ? setLine(tableSet)
              : setChooser({ game, chosen, pick, about: lackedPictures }),
            tableSet && lackedPictures(tableSet),
            choices(order, (changes) => this.change({ order: { ...order, ...changes } })),
            h(
              "div",
              { id: "print-report", role: "status" },
              busy ? note(say("sets:deck-wait")) : report(this.outcome),
            ),
          ],
          foot: primary(action, download, { id: "save", off: busy && "It is being made." }),
        }),
    );
  }

  /** Any change ends the last outcome. @param {Partial<Printer>} changes */
  change(changes) {
    if (this.outcome && "url" in this.outcome) URL.revokeObjectURL(this.outcome.url);
    update(this, { outcome: null, ...changes });
    if (this.outcome || this.busy)
      document.getElementById("print-report")?.scrollIntoView({ block: "center" });
  }

  /** @param {Game} game @param {PrintedSet | null} given */
  async download(game, given) {
    const { order, chosen = usualSet(game) } = this;
    const wish = { ...order, ink_saving: order.ink_saving && !order.tabletop };
    this.change({ busy: true });
    try {
      const set = given ?? (game.cardUpload ? await current(chosen) : null);
      const name = `${fileNameFor(game, set)}.${order.tabletop ? "zip" : "pdf"}`;
      const body = JSON.stringify({ ...wish, game: game.game, cards: set?.cards });
      const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
      const url = URL.createObjectURL(await callOnce("print", request, { form: "blob" }));
      this.change({ busy: false, outcome: { url, name, draft: set?.draft } });
      Object.assign(document.createElement("a"), { href: url, download: name }).click();
    } catch (error) {
      // The server says where in the request the fault lay, which is of no use here.
      const why = /** @type {Error} */ (error).message.replace(/^cards: |\.$/g, "");
      this.change({ busy: false, outcome: { why: `${capital(why)}.` } });
    }
  }
}

/** @param {Order} order @param {(changes: Partial<Order>) => void} change */
const choices = ({ tabletop, paper, ink_saving, backs }, change) => [
  setting("settings:print-tabletop", [false, true], tabletop, (tabletop) => change({ tabletop })),
  !tabletop && [
    setting("settings:print-paper", ["a4", "letter"], paper, (paper) => change({ paper })),
    setting("settings:print-ink", [false, true], ink_saving, (on) => change({ ink_saving: on })),
    setting("settings:print-backs", [true, false], backs, (backs) => change({ backs })),
  ],
];

/** @param {PrintedSet} set */
const setLine = (set) => h("p", null, "Card set: ", h("b", null, h("bdi", null, set.name)));

/** A file may name pictures that did not come with it. @param {Pick<PrintedSet, "draft">} set */
function lackedPictures({ draft }) {
  const cards = draft?.cards.filter((it) => it.picture && !it.photo) ?? [];
  return cards.length > 0 && caution(rich("sets:no-pictures", people(cards.map((it) => it.name))));
}

/** @param {Printout | null} outcome */
function report(outcome) {
  if (!outcome) return null;
  if ("why" in outcome) return caution(outcome.why.split("\n").map((it) => [it, h("br", null)]));
  const link = h("a", { href: outcome.url, download: outcome.name }, `save ${outcome.name}`);
  const ready = h("p", null, "Ready. If it is not in your downloads, ", link, ".");
  return [lackedPictures(outcome), ready];
}
