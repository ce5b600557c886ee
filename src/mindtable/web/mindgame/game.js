/** Mind Game, as the shell sees it. */

import { h } from "../shell/lib/draw.js";
import { say } from "../shell/lib/words.js";
import { hue, small } from "./cards/cards.js";
import { cardUpload } from "./lobby/cardfile.js";
import { limits, options } from "./lobby/options.js";
import { figures } from "./rules/figures.js";
import { summary, terms } from "./rules/terms.js";

/** @import { GameModule } from "../shell/games/types.js" */
/** @import { Rules } from "./schema.js" */

/** A kind, and how far through the set's cards of that kind to look. @type {[string, number][]} */
const FAN = [
  ["being", 0.4],
  ["affinity", 0],
  ["affinity", 0.2],
  ["affinity", 0.1],
  ["attack", 0.25],
];

/** @param {Rules} defaults */
const cover = ({ cards: set }) =>
  FAN.map(([kind, way], n) => {
    const cards = set.cards.filter((card) => card.kind === kind);
    const style = { "--n": n - 2, zIndex: 2 - Math.abs(n - 2) };
    return h(
      "span",
      { class: "mg-cover", style, "aria-hidden": true },
      small(cards[Math.floor(way * cards.length)]),
    );
  });

/** @satisfies {Partial<GameModule>} */
const mindGame = {
  tagline: "Telepaths race to gather Affinities, from the stacks and from each other’s minds.",
  usualPlayers: 3,
  cover,
  aboutLevel: (level) => say("mindgame/rules:about-level", { level }),
  sides: [{ label: "Rivals", level: "novice" }],
  tone: hue,
  aboutMemory: (memory) => say("mindgame/rules:about-memory", { memory }),
  options,
  limits,
  cardUpload,
  manners: "Who sees what",
  figures,
  summary,
  terms,
};

export const games = { "mind-game": mindGame };
