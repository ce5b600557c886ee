/** A game's terms: each explains itself where it stands, and all are listed with the rules. */

import { cloneElement, isValidElement } from "../../vendor/preact.module.js";
import { h } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { entry, explains } from "../ui/tips.js";

/** @import { Content } from "../lib/draw.js" */

/** @typedef {ReturnType<typeof term>} Term */

/** Its `forms` are how it is written in a sentence. @param {string} id @param {Parameters<typeof say>[1]} [values] */
export const term = (id, values) => ({
  name: say(id),
  forms: say(`${id}.forms`).split(", "),
  means: say(`${id}.means`, values),
});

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
  const forms = terms.flatMap((it) => it.forms).sort((a, b) => b.length - a.length);
  // Not \b, which knows only English letters.
  const anyForm = new RegExp(`(^|[^\\p{L}\\p{M}])(${forms.join("|")})(?![\\p{L}\\p{M}])`, "u");
  /** @param {string} text @returns {Content} */
  const inText = (text) =>
    text.split(anyForm).map((words) => {
      const found = [...unused].find((it) => it.forms.includes(words));
      if (!found) return words;
      unused.delete(found);
      return h("span", { class: "term", ...explains(() => definition(found)) }, words);
    });
  /** @param {Content} part @returns {Content} */
  function within(part) {
    if (typeof part === "string") return inText(part);
    if (Array.isArray(part)) return part.flatMap(within);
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
