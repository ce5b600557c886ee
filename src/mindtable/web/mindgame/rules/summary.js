/** The rules on one screen. */

import { h } from "../../shell/lib/draw.js";
import { plural } from "../../shell/lib/text.js";
import { kindMark, pileMark } from "../cards/cards.js";
import { canClash, clashing, neededFor } from "./terms.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Point } from "../../shell/rules/sheet.js" */
/** @import { Kind, Rules } from "../schema.js" */

/** @param {Kind} kind @param {Content} [mark] */
const badge = (kind, mark = kindMark(kind)) => h("span", { class: `mg-badge mg-${kind}` }, mark);

/** @param {Rules} rules @param {number} players @returns {Point[]} */
export const summary = (rules, players) => [
  {
    art: badge("affinity"),
    title: "Gather",
    text: `*${neededFor(players)} Affinities* in your Hand and Memory${canClash(rules) ? `, but never ${clashing(rules, "with")}` : ""}. Each turn, do *one* of the next three things.`,
  },
  {
    art: badge("being", pileMark("memory")),
    title: "Meditate:",
    text: "draw Chi. Pick up the top card of Inspiration or of your Memory, or your Being. Then store a card, if you wish.",
  },
  {
    art: badge("attack"),
    title: "Play a card.",
    text: "An Attack acts, then comes back to you. A Being stays with any player who has none.",
  },
  {
    art: badge("affinity", pileMark("hand")),
    title: "Reveal",
    text: `all your cards. With enough, *you win*; if not, all have seen them.${rules.round_limit ? ` After ${plural(rules.round_limit, "round")} it is a draw.` : ""}`,
  },
  {
    art: badge("chi"),
    title: "To pay",
    text: "a card’s cost, spend up to 3 Chi, with no change. Show an Affinity from your Hand to pay 1 less.",
  },
];
