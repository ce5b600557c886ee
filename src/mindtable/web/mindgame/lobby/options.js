/** The lobby's options, in plain words. */

import { focusOn, h, toast, update } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { button, choice, fileButton, including } from "../../shell/ui/controls.js";
import { note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { Component } from "../../vendor/preact.module.js";
import { copiesOf, gallery } from "../cards/gallery.js";
import { readCardFile } from "./cardfile.js";

/** @import { ChangeRules } from "../../shell/games/types.js" */
/** @import { CardSet, Rules } from "../schema.js" */

/** @param {Rules} rules @param {ChangeRules | null} change @param {Rules} defaults */
export function options({ round_limit: limit, cards }, change, defaults) {
  const builtIn = JSON.stringify(cards) === JSON.stringify(defaults.cards);
  return [
    choice({
      name: "round-limit",
      label: "Round limit",
      options: including(
        [
          [30, "30"],
          [60, "60"],
          [200, "200"],
          [0, "None"],
        ],
        limit,
      ),
      value: limit,
      pick: change && ((value) => change({ round_limit: value })),
      help: limit
        ? `If nobody has won after ${plural(limit, "round")}, the game is a draw.`
        : "The game goes on until somebody wins.",
    }),
    h(CardSetChoice, { set: cards, builtIn, change }),
  ];
}

/** @typedef {{set: CardSet, builtIn: boolean, change: ChangeRules | null}} Props */

/** @extends {Component<Props>} */
class CardSetChoice extends Component {
  browsing = false;
  /** Why the host's last choice of cards was refused. @type {{what: string, why: string} | null} */
  refusal = null;

  /** @param {boolean} browsing */
  browse(browsing) {
    update(this, { browsing });
  }

  /** @param {string} what @param {Promise<string> | null} cards null for the built-in set */
  async choose(what, cards) {
    const why = await Promise.resolve(cards).then(
      (text) => this.props.change?.({ cards: text }),
      (error) => error.message,
    );
    // The server says where in the request the fault lay, which the host has no use for.
    this.refusal = why ? { what, why: why.replace(/^(rules: )?(cards: )?/, "") } : null;
    toast(""); // a refusal stays on the page, in place of the shell's passing one
    if (!cards) focusOn("#mg-browse");
  }

  render() {
    const { set, builtIn, change } = this.props;
    const { refusal } = this;
    const name = () => h("bdi", null, set.name);
    const size = `${plural(copiesOf(set.cards), "card")} of ${plural(set.cards.length, "kind")}`;
    return h(
      "div",
      { class: "mg-set" },
      h(
        "p",
        { role: "status" },
        "Card set: ",
        h("b", null, name()),
        h("span", { class: "help" }, ` ${builtIn ? "Built in" : "Uploaded by the host"}: ${size}.`),
      ),
      h(
        "div",
        { class: "row even wrap" },
        button("See the cards", () => this.browse(true), { id: "mg-browse" }),
        change && [
          fileButton("Upload a set", (file) => this.choose(file.name, readCardFile(file))),
          !builtIn && button("Use the built-in set", () => this.choose("The built-in set", null)),
        ],
      ),
      change && [
        refusal &&
          h(
            "p",
            { class: "caution", role: "alert" },
            h("b", null, h("bdi", null, refusal.what), " was not used. "),
            capital(refusal.why),
          ),
        note(
          "To design your own, edit the file that ",
          h("code", null, "mindtable cards --export FILE"),
          " writes.",
        ),
      ],
      this.browsing &&
        sheet("cards", { title: name(), close: () => this.browse(false), body: gallery(set) }),
    );
  }
}
