/** The lobby's options, in plain words. */

import { focusOn, h, redraw, toast } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { button, choice, including } from "../../shell/ui/controls.js";
import { sheet } from "../../shell/ui/sheet.js";
import { copiesOf, gallery } from "../cards/gallery.js";
import { readCardFile } from "./cardfile.js";

/** @import { ChangeRules } from "../../shell/games/types.js" */
/** @import { CardSet, Rules } from "../types.js" */

/** Why the host's last choice of cards was refused. @type {{what: string, why: string} | null} */
let refusal = null;
let browsing = false;

/** @param {Rules} rules @param {ChangeRules | null} change @param {Rules} defaults */
export function options({ round_limit: limit, cards }, change, defaults) {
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
    cardSet(cards, JSON.stringify(cards) === JSON.stringify(defaults.cards), change),
  ];
}

/** @param {CardSet} set @param {boolean} builtIn @param {ChangeRules | null} change */
function cardSet(set, builtIn, change) {
  /** @param {boolean} open */
  function browse(open) {
    browsing = open;
    redraw();
  }
  const name = h("bdi", null, set.name);
  const size = `${plural(copiesOf(set.cards), "card")} of ${plural(set.cards.length, "kind")}`;
  return h(
    "div",
    { class: "mg-set" },
    h(
      "p",
      { role: "status" },
      "Card set: ",
      h("b", null, name),
      h("span", { class: "help" }, ` ${builtIn ? "Built in" : "Uploaded by the host"}: ${size}.`),
    ),
    h(
      "div",
      { class: "row even wrap" },
      button("See the cards", () => browse(true), { id: "mg-browse" }),
      change && uploader(change),
      change && !builtIn && button("Use the built-in set", () => restore(change)),
    ),
    change &&
      refusal &&
      h(
        "p",
        { class: "caution", role: "alert" },
        h("b", null, h("bdi", null, refusal.what), " was not used. "),
        capital(refusal.why),
      ),
    change &&
      h(
        "p",
        { class: "help" },
        "To design your own, edit the file that ",
        h("code", null, "mindtable cards --export FILE"),
        " writes.",
      ),
    browsing && sheet("cards", { title: name, close: () => browse(false), body: gallery(set) }),
  );
}

/** @param {ChangeRules} change */
function uploader(change) {
  /** @param {Event} event */
  async function onChange(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (!file) return;
    const why = await readCardFile(file).then(
      (cards) => change({ cards }),
      (error) => error.message,
    );
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    report(file.name, why);
  }
  return h(
    "label",
    { class: "mg-upload" },
    h("input", { type: "file", onChange }),
    h("span", { class: "button" }, "Upload a set"),
  );
}

/** @param {ChangeRules} change */
async function restore(change) {
  report("The built-in set", await change({ cards: null }));
  focusOn("#mg-browse");
}

/** A refusal stays on the page, in place of the shell's passing one. @param {string} what @param {string | null} why */
function report(what, why) {
  // The server says where in the request the fault lay, which the host has no use for.
  refusal = why ? { what, why: why.replace(/^(rules: )?(cards: )?/, "") } : null;
  toast("");
}
