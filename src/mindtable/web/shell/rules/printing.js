/** Print and play: a deck to download. */

import { callOnce } from "../lib/api.js";
import { h, update } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { capital } from "../lib/text.js";
import { button, choice, labelled, primary } from "../ui/controls.js";
import { caution } from "../ui/elements.js";
import { setting } from "../ui/setting.js";
import { sheet } from "../ui/sheet.js";

/** @import { Game } from "../games/types.js" */

/** @typedef {{name: string, cards: unknown}} PrintedSet */
/** @typedef {{tabletop: boolean, paper: string, ink_saving: boolean, backs: boolean}} Order */
/** How a try ended. @typedef {{url: string, name: string} | {why: string}} Printout */

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/** The name of the built-in set that this is, if it is one. @param {Game} game @param {unknown} cards */
export function builtInName({ card_sets: sets }, cards) {
  // An earlier release may have worded the same cards differently.
  /** @param {unknown} set */
  const shape = (set) => JSON.stringify(set, (key, value) => (key === "text" ? undefined : value));
  return Object.keys(sets).find((it) => it === cards || shape(sets[it]) === shape(cards));
}

/** Without a suffix. Two sets of one name get different ones. @param {Game} game @param {PrintedSet | null} set */
export function fileNameFor(game, set) {
  if (!set) return game.game;
  const words =
    set.name
      .replace(/\.(toml|csv)$/i, "")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  let mark = 0;
  for (const letter of JSON.stringify(set.cards))
    mark = (mark * 31 + letter.charCodeAt(0)) % 1679609;
  return [game.game, builtInName(game, set.cards) ?? [...words, mark.toString(36)]]
    .flat()
    .join("-");
}

/** Among the built-in sets. @param {Game} game @param {string} name @param {string | undefined} value @param {(set: string) => void} pick */
export function setChoice(game, name, value, pick) {
  const sets = Object.keys(game.card_sets);
  const options = labelled(sets, (it) => it.split("-").map(capital).join(" "));
  return choice({ name, label: "Card set", options, value: value ?? "", pick });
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
  /** Null for the one that the page starts with. @type {PrintedSet | null} */
  chosen = null;
  /** @type {Printout | null} */
  outcome = null;

  /** The way in from a lobby whose host has uploaded a set. @param {Game} game @param {any} rules */
  offerTableSet(game, { cards }) {
    const uploaded = cards && !builtInName(game, cards);
    return (
      game.printable && uploaded && this.offer(game, "Print this set", { name: cards.name, cards })
    );
  }

  /** @param {Game} game @param {string} label @param {PrintedSet | null} tableSet */
  offer(game, label, tableSet) {
    if (browser.locked) return null;
    const { order, busy } = this;
    const action = busy ? "Making the deck…" : `Download the ${order.tabletop ? "ZIP" : "PDF"}`;
    const [first] = Object.keys(game.card_sets);
    const set = tableSet ?? this.chosen ?? (first ? { name: first, cards: first } : null);
    const download = () => this.download(game, set);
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
            tableSet ? setLine(tableSet) : set && this.setPicker(game, set),
            choices(order, (changes) => this.change({ order: { ...order, ...changes } })),
            h("div", { id: "print-report", role: "status" }, report(this.outcome)),
          ],
          foot: primary(action, download, { id: "save", off: busy && "It is being made." }),
        }),
    );
  }

  /** Any change ends the last outcome. @param {Partial<Printer>} changes */
  change(changes) {
    if (this.outcome && "url" in this.outcome) URL.revokeObjectURL(this.outcome.url);
    update(this, { outcome: null, ...changes });
    if (this.outcome) document.getElementById("print-report")?.scrollIntoView({ block: "center" });
  }

  /** @param {Game} game @param {PrintedSet} set */
  setPicker(game, set) {
    const upload = game.cardUpload?.((name, read) =>
      read.then(
        (cards) => this.change({ chosen: { name, cards } }),
        (error) => this.change({ outcome: { why: `${name} was not used. ${error.message}` } }),
      ),
    );
    const builtIn = builtInName(game, set.cards);
    return [
      setChoice(game, "print-set", builtIn, (name) =>
        this.change({ chosen: { name, cards: name } }),
      ),
      !builtIn && setLine(set),
      h("div", { class: "row even wrap" }, upload),
    ];
  }

  /** @param {Game} game @param {PrintedSet | null} set */
  async download(game, set) {
    const { order } = this;
    const name = `${fileNameFor(game, set)}.${order.tabletop ? "zip" : "pdf"}`;
    const wish = { ...order, ink_saving: order.ink_saving && !order.tabletop };
    const body = JSON.stringify({ ...wish, game: game.game, cards: set?.cards });
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    this.change({ busy: true });
    try {
      const url = URL.createObjectURL(await callOnce("print", request, { form: "blob" }));
      this.change({ busy: false, outcome: { url, name } });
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

/** @param {Printout | null} outcome */
function report(outcome) {
  if (!outcome) return null;
  if ("why" in outcome) return caution(outcome.why.split("\n").map((it) => [it, h("br", null)]));
  const link = h("a", { href: outcome.url, download: outcome.name }, `save ${outcome.name}`);
  return h("p", null, "Ready. If it is not in your downloads, ", link, ".");
}
