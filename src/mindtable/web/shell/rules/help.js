/** The rules at a table: one screen of them first, with the terms and the whole text behind it. */

import { h, redraw } from "../lib/draw.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { glossed, wordList } from "./glossary.js";
import { marked } from "./prose.js";

/** @import { Game, Snapshot } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { Term } from "./glossary.js" */

/**
 * What a game's `game.js` gives for help in play. Both follow the table's options.
 * @typedef {object} Help
 * @property {(rules: any, players: number) => Point[]} summary Short enough for a 360 × 640 screen.
 * @property {(rules: any, players: number) => Term[]} terms
 */
/** @typedef {{art: Content, title: string, text: string}} Point Its text may have *bold* parts. */

const PAGES = { summary: "Summary", terms: "Glossary", full: "Full rules" };

/** @type {keyof typeof PAGES | null} */
let page = null;

/** @param {typeof page} next */
function turnTo(next) {
  page = next;
  redraw();
}

export const openRules = () => turnTo("summary");
export const closeRules = () => turnTo(null);

/** For an action bar, which stays on screen when the header has scrolled away. */
export const rulesButton = () =>
  button(h("span", null, "?"), openRules, { kind: "query", "aria-label": "How to play" });

/** @param {Game} game @param {Snapshot} now */
export function rulesSheet(game, { rules, seats }) {
  if (!page) return null;
  game.text.load();
  const terms = game.terms(rules, seats.length);
  const body = {
    summary: () => glossed(terms, summary(game.summary(rules, seats.length))),
    terms: () => wordList(terms),
    full: () => h("div", { class: "prose" }, game.text.whole(rules)),
  }[page]();
  const others = /** @type {(keyof typeof PAGES)[]} */ (Object.keys(PAGES)).filter(
    (other) => other !== page,
  );
  /** @param {keyof typeof PAGES} other */
  function turn(other) {
    turnTo(other);
    const text = /** @type {HTMLElement} */ (document.querySelector(".rules-page")?.parentElement);
    text.scrollTo(0, 0);
    text.focus();
  }
  return sheet("rules", {
    title: `How to play ${game.title}`,
    close: closeRules,
    body: h("div", { class: "rules-page" }, body),
    foot: h(
      "div",
      { class: "row even" },
      others.map((other) => button(PAGES[other], () => turn(other))),
    ),
  });
}

/** @param {Point[]} points */
const summary = (points) =>
  h(
    "ul",
    { class: "summary" },
    points.map(({ art, title, text }) =>
      h(
        "li",
        null,
        h("span", { class: "summary-art", "aria-hidden": true }, art),
        h("p", null, h("strong", null, title), " ", marked(text)),
      ),
    ),
  );
