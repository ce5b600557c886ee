/** A game's terms: each explains itself where it stands, and all are listed with the rules. */

import { cloneElement, isValidElement } from "../../vendor/preact.module.js";
import { h } from "../lib/draw.js";
import { entry, explains } from "../ui/tips.js";

/** @import { Content } from "../lib/draw.js" */

/**
 * @typedef {object} Term
 * @property {string} name
 * @property {RegExp} forms How it is written in a sentence.
 * @property {string} means
 */

/** @param {Term} term @param {Content} [art] @param {Content[]} more */
export const definition = ({ name, means }, art, ...more) => entry(art, name, means, ...more);

/**
 * `content`, with the first use of each term made to explain itself. A term is no stop for the
 * keyboard, which would slow every move: `wordList` serves instead.
 * @param {Term[]} terms
 * @param {Content} content
 * @returns {Content}
 */
export function glossed(terms, content) {
  const unused = new Set(terms);
  /** @param {string} text @returns {Content} */
  function inText(text) {
    const [first] = [...unused]
      .flatMap((term) => {
        const found = term.forms.exec(text);
        return found ? { term, at: found.index, words: found[0] } : [];
      })
      .sort((a, b) => a.at - b.at || b.words.length - a.words.length);
    if (!first) return text;
    const { term, at, words } = first;
    unused.delete(term);
    const marked = h("span", { class: "term", ...explains(() => definition(term)) }, words);
    return [text.slice(0, at), marked, inText(text.slice(at + words.length))];
  }
  /** @param {Content} part @returns {Content} */
  function within(part) {
    if (typeof part === "string") return inText(part);
    if (Array.isArray(part)) return part.map(within);
    if (!isValidElement(part)) return part;
    // A bdi holds a name that somebody chose, which is never a term.
    const plain = /^(b|p|span|li|ul|div)$/.test(String(part.type)) && !("onClick" in part.props);
    return plain ? cloneElement(part, {}, within(part.props.children)) : part;
  }
  return within(content);
}

/** @param {Term[]} terms */
export const wordList = (terms) =>
  h(
    "dl",
    { class: "words" },
    [...terms]
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ name, means }) => [h("dt", null, name), h("dd", null, means)]),
  );
