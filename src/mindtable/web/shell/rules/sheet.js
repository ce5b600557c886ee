/** The rules at a table: one screen of them first, with the terms and the whole text behind it. */

import { h, update } from "../lib/draw.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { glossed, wordList } from "./glossary.js";

/** @import { Game } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { Snapshot } from "../lib/schema.js" */

/** A line of a game's summary. @typedef {[art: Content, words: Content]} Point */

const PAGES = { summary: "Summary", terms: "Glossary", full: "Full rules" };

export class RulesSheet {
  /** One of `PAGES`, or null while it is closed. @type {string | null} */
  page = null;

  open = () => update(this, { page: "summary" });
  close = () => update(this, { page: null });

  /** @param {string} page */
  turnTo(page) {
    update(this, { page });
    const text = /** @type {HTMLElement} */ (document.querySelector(".rules-page")?.parentElement);
    text.scrollTo(0, 0);
    text.focus();
  }

  /** @param {Game} game @param {Pick<Snapshot, "rules" | "seats">} table */
  draw(game, { rules, seats }) {
    if (!this.page) return null;
    game.text.load();
    const terms = game.terms(rules, seats.length);
    const body = {
      summary: () => glossed(terms, summary(game.summary(rules, seats.length))),
      terms: () => wordList(terms),
      full: () => h("div", { class: "prose stacked" }, game.text.whole(rules)),
    }[this.page];
    const others = Object.entries(PAGES)
      .filter(([page]) => page !== this.page)
      .map(([page, title]) => button(title, () => this.turnTo(page), { id: page }));
    return sheet("rules", {
      title: `How to play ${game.title}`,
      close: this.close,
      body: h("div", { class: "rules-page" }, body?.()),
      foot: h("div", { class: "row even" }, others),
    });
  }
}

/** @param {Point[]} points */
const summary = (points) =>
  h(
    "ul",
    { class: "summary" },
    points.map(([art, words]) =>
      h(
        "li",
        { class: "row" },
        h("span", { class: "summary-art", "aria-hidden": true }, art),
        h("p", null, words),
      ),
    ),
  );
