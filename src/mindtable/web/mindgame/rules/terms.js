/** The rules in brief, as they stand at a table of this size with this card set. */

import { h } from "../../shell/lib/draw.js";
import { rich } from "../../shell/lib/words.js";
import { term } from "../../shell/rules/glossary.js";
import { kindMark, pileMark } from "../cards/cards.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Term } from "../../shell/rules/glossary.js" */
/** @import { Point } from "../../shell/rules/sheet.js" */
/** @import { Kind, Rules } from "../schema.js" */

export const CLASHING = ["dark", "light"];

/** Whether the set has both of the Affinities that clash. @param {Rules} rules */
export const canClash = ({ cards: set }) =>
  CLASHING.every((id) => set.cards.some((card) => card.id === id));

/** The two that clash, as the set names them: a message's values. @param {Rules} rules */
export function clashNames({ cards: set }) {
  const [dark, light] = CLASHING.map((id) => set.cards.find((card) => card.id === id)?.name ?? "");
  return { dark, light };
}

/** What it takes to win, as a message's values. @param {Rules} rules @param {number} players */
function goal(rules, players) {
  const { dark, light } = clashNames(rules);
  return { needed: players + 2, clash: canClash(rules) ? "yes" : "no", dark, light };
}

/** @param {Kind} kind @param {Content} [mark] */
const badge = (kind, mark = kindMark(kind)) => h("span", { class: `mg-badge mg-${kind}` }, mark);

/** @param {Rules} rules @param {number} players @returns {Point[]} */
export const summary = (rules, players) => [
  [badge("affinity"), rich("mindgame/rules:gather", goal(rules, players))],
  [badge("being", pileMark("memory")), rich("mindgame/rules:meditate")],
  [badge("attack"), rich("mindgame/rules:play")],
  [
    badge("affinity", pileMark("hand")),
    rich("mindgame/rules:reveal", { rounds: rules.round_limit }),
  ],
  [badge("chi"), rich("mindgame/rules:pay")],
];

/** @param {Rules} rules @param {number} players */
export const vocabulary = (rules, players) => ({
  affinity: term("mindgame/rules:term-affinity", goal(rules, players)),
  chi: term("mindgame/rules:term-chi"),
  attack: term("mindgame/rules:term-attack"),
  being: term("mindgame/rules:term-being"),
  hand: term("mindgame/rules:term-hand"),
  memory: term("mindgame/rules:term-memory"),
  chiStack: term("mindgame/rules:term-chi-stack"),
  inspirationStack: term("mindgame/rules:term-inspiration-stack"),
  meditation: term("mindgame/rules:term-meditation"),
  store: term("mindgame/rules:term-store"),
  revelation: term("mindgame/rules:term-revelation", goal(rules, players)),
  cost: term("mindgame/rules:term-cost"),
  naming: term("mindgame/rules:term-naming"),
  clash: term("mindgame/rules:term-clash", goal(rules, players)),
});

/** @param {Rules} rules @param {number} players @returns {Term[]} */
export function terms(rules, players) {
  const { clash, naming, ...rest } = vocabulary(rules, players);
  const names = rules.cards.cards.some(({ text }) => naming.forms.some((it) => text.includes(it)));
  return [...Object.values(rest), ...(names ? [naming] : []), ...(canClash(rules) ? [clash] : [])];
}
