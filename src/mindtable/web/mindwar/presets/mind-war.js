/** Mind War itself: eight Houses in two realms, and Sneak Attacks. */

import { rich } from "../../shell/lib/words.js";
import { term } from "../../shell/rules/glossary.js";
import { REALMS } from "../cards/decks.js";
import { coin, crest, fan, tile } from "../cards/pictures.js";
import { options } from "../lobby/options.js";
import { figures } from "../rules/figures.js";

/** @import { Point } from "../../shell/rules/sheet.js" */
/** @import { Rules } from "../schema.js" */
/** @import { Preset } from "./index.js" */

/** Whether a standoff can come, and would change anything. @param {Rules} rules */
const hasStandoffs = ({ declare, standoff, limit }) =>
  declare === "turn-start" && standoff > 0 && standoff < limit;

/** @param {Rules} rules @returns {Point[]} */
function summary(rules) {
  const { preset, declare, standoff, limit } = rules;
  const stalled = hasStandoffs(rules)
    ? rich("mindwar/rules:stalled-with-standoff", { standoff, limit })
    : rich("mindwar/rules:stalled", { limit });
  return [
    [crest("gold"), rich("mindwar/rules:win")],
    [tile("emerald-queen"), rich("mindwar/rules:ask", { preset })],
    [crest("ruby"), rich("mindwar/rules:claim")],
    [tile("iron-dragon"), rich("mindwar/rules:steal")],
    [coin("dawn"), rich("mindwar/rules:when", { declare })],
    [coin("dusk"), stalled],
  ];
}

/** @param {Rules} rules */
function terms(rules) {
  const { preset, declare, standoff, limit } = rules;
  return [
    term("mindwar/rules:term-ask", { preset }),
    term("mindwar/rules:term-toss"),
    term("mindwar/rules:term-out", { declare }),
    term("mindwar/rules:term-repeat", { limit }),
    term("mindwar/rules:term-house"),
    term("mindwar/rules:term-realm"),
    term("mindwar/rules:term-claim", { declare }),
    term("mindwar/rules:term-sneak", { declare }),
    term("mindwar/rules:term-declaration"),
    ...(hasStandoffs(rules) ? [term("mindwar/rules:term-standoff", { standoff })] : []),
  ];
}

/** @type {Preset} */
export const mindWar = {
  pages: {
    tagline:
      "Two teams ask for cards, remember every answer, then claim or steal the eight Houses.",
    cover: () =>
      fan(["sapphire-wizard", "gold-king", "ruby-dragon", "emerald-queen", "silver-prince"]),
    options,
    ruleSets: [],
    figures,
    summary,
    terms,
  },
  look: "",
  rows: REALMS,
  hasSneaks: true,
  claimsNameHolders: false,
};
