/** What a style sheet uses that the old Safari lacks. */

import { parse, walk } from "css-tree";
import { lacks, mdn } from "./support.js";

/** @import { CssNode, WalkContext } from "css-tree" */
/** @import { Finding } from "./support.js" */

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const FUNCTIONS = {
  ...types.color,
  ...types.gradient,
  ...types.image,
  ...types["easing-function"],
  ...types,
};
/** MDN lists these units in families. @type {[RegExp, string][]} */
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];
/** Nothing is lost without these. */
const HARMLESS = /^(cursor|forced-color-adjust|overscroll-behavior.*|-webkit-(tap|text-size).*)$/;

/** @param {string} source @returns {Finding[]} */
export function inStyles(source) {
  /** @type {Finding[]} */
  const findings = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (isGuard(node) || (node.type === "Declaration" && HARMLESS.test(node.property)))
      return this.skip;
    const name = missing(node, this);
    if (name) findings.push({ name, line: node.loc.start.line });
  });
  return findings;
}

/** Safari never has forced colours. @param {CssNode} node */
const isGuard = (node) =>
  node.type === "Atrule" &&
  (node.name === "supports" || JSON.stringify(node.prelude).includes('"forced-colors"'));

/** @param {CssNode} node @param {WalkContext} within @returns {string | false | undefined} */
function missing(node, { block, declaration, rule }) {
  const { name } = node;
  switch (node.type) {
    case "Atrule":
      return lacks(atRules[name]) && `@${name}`;
    case "Feature":
      return lacks(atRules.media[name]) && name;
    case "FeatureRange":
      return lacks(atRules.media.range_syntax) && "range-syntax";
    case "Rule":
      return rule && lacks(selectors.nesting) && "nesting";
    // The parser gives up on a nested rule that starts with no `&`.
    case "Raw":
      return node.value.includes("{") && lacks(selectors.nesting) && "nesting";
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return lacks(selectors[name]) && `:${name}`;
    case "Function":
      return lacks(FUNCTIONS[name]) && `${name}()`;
    case "Dimension": {
      const family = UNITS.find(([start]) => start.test(node.unit))?.[1];
      return lacks(types.length[family ?? node.unit]) && node.unit;
    }
    case "Identifier": {
      // MDN dates this by flex boxes. Grids, where we use it, always had it.
      if (name === "start" && declaration?.property === "align-content") return false;
      const property = properties[declaration?.property];
      return !lacks(property) && lacks(property?.[name]) && `${declaration.property}:${name}`;
    }
    case "Declaration": {
      const { property, value } = node;
      if (property === "text-decoration" && value.children.size > 1)
        return (
          lacks(properties[property]["includes_color-and-style"]) && "text-decoration-shorthand"
        );
      const [, prefix, plain] = property.match(/^(-webkit-)?(.*)/);
      const hasTwin = block?.children.some((it) => it.property === `-webkit-${property}`);
      return !hasTwin && lacks(properties[plain], prefix) && property;
    }
  }
}
