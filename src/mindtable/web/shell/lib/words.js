/**
 * The catalogue of what is said to players: see core/words.py. A file of it comes with each module
 * that has one of its ids in quotes, so a message is there once that module's functions run.
 */

import "../../vendor/fluent-bundle.js";
import { h } from "./draw.js";

/** @import { Content } from "./draw.js" */

/** What a tag such as `<you>` makes of its words. @typedef {(words: Content) => Content} Tag */

/** It sets tags and elements off from text. No name can hold it. */
const MARK = "\0";

/** @type {Map<string, FluentBundle.FluentBundle>} */
const bundles = new Map();

/** The server sends each file as a module that calls this. @param {string} file @param {string} source */
export function learn(file, source) {
  const bundle = new FluentBundle.FluentBundle(document.documentElement.lang, {
    useIsolating: false,
    // Only a message's own words pass through this, so a value never makes a tag.
    transform: (text) => text.replaceAll("\n", " ").replace(/<(\/?\w+)>/g, `${MARK}$1${MARK}`),
  });
  bundle.addResource(new FluentBundle.FluentResource(source));
  bundles.set(file, bundle);
}

/** A message with no tags, or `id.attribute` of one. @param {string} id @param {Record<string, string | number>} [values] */
export function say(id, values) {
  const [file, name, attribute] = id.split(/[:.]/);
  const bundle = bundles.get(file);
  const message = bundle?.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!bundle || !pattern) throw new Error(`There is no message ${id}.`);
  return bundle.formatPattern(pattern, values);
}

/** A message with tags, or with elements among its values. @param {string} id @param {Record<string, Content | Tag>} [values] @returns {Content[]} */
export function rich(id, values = {}) {
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? `${MARK}$${name}${MARK}` : value,
  ]);
  /** The contents of each open tag, innermost first. @type {Content[][]} */
  const open = [[]];
  for (const [n, part] of say(id, Object.fromEntries(plain)).split(MARK).entries()) {
    const name = part.slice(1);
    if (n % 2 === 0) open[0].push(part);
    else if (part[0] === "$") open[0].push(values[name]);
    else if (part[0] !== "/") open.unshift([]);
    else {
      const [words, tag] = [open.shift(), values[name]];
      open[0].push(typeof tag === "function" ? tag(words) : h(name, null, words));
    }
  }
  return open[0];
}
