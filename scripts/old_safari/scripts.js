/**
 * What a script uses that the old Safari lacks. It goes by names, since it knows no types. `tsc`
 * knows them, and holds the language's own objects to ES2021.
 */

import { parse } from "acorn";
import { full } from "acorn-walk";
import { lacks, mdn } from "./support.js";

/** @import { AnyNode } from "acorn" */
/** @import { Finding } from "./support.js" */

const { api, html, javascript } = mdn;
const GLOBALS = { ...api.Window, ...api, ...javascript.builtins };
/** The objects whose names say what they are. */
const OBJECTS = {
  ...GLOBALS,
  window: GLOBALS,
  globalThis: GLOBALS,
  document: api.Document,
  navigator: api.Navigator,
  crypto: api.Crypto,
};
/** What any other object is likely to be. */
const COMMON = [
  ...["Array", "String", "Set", "Map", "Promise"].map((it) => javascript.builtins[it]),
  ...Object.keys(api)
    .filter((it) => /^(Node|Event|(HTML.*)?Element)$/.test(it) && !lacks(api[it]))
    .map((it) => api[it]),
];
const EVER_PRESENT = new Set(
  [...Object.values(api), ...Object.values(javascript.builtins)].flatMap((kind) =>
    Object.keys(kind).filter((member) => !lacks(kind[member])),
  ),
);

/** @param {string} source @returns {Finding[]} */
export function inScript(source) {
  /** @type {AnyNode[]} */
  const nodes = [];
  const tree = parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  /** Its variables, and with a dot before them its properties. @type {Set<string>} */
  const own = new Set();
  full(tree, (node, _, role) => {
    if (role === "VariablePattern" || node.local) own.add((node.local ?? node).name);
    else nodes.push(node);
    if (node.key) own.add(`.${node.key.name}`);
  });
  return nodes.flatMap((node) =>
    missing(node, own).map((name) => ({ name, line: node.loc.start.line })),
  );
}

/** @param {AnyNode} node @param {Set<string>} own @returns {string[]} */
function missing(node, own) {
  /** @param {unknown} absent @param {string} name */
  const named = (absent, name) => (absent ? [name] : []);
  switch (node.type) {
    case "Identifier":
      return named(!own.has(node.name) && lacks(GLOBALS[node.name]), node.name);
    case "MemberExpression": {
      const [owner, { name }] = [node.object.name, node.property];
      if (node.computed) return [];
      const kind = owner && !own.has(owner) && OBJECTS[owner];
      if (kind) return named(!lacks(kind) && lacks(kind[`${name}_static`] ?? kind[name]), name);
      const ours =
        node.object.type === "ThisExpression" ||
        /^[A-Z][a-z]/.test(owner ?? "") ||
        own.has(`.${name}`);
      return named(!ours && !EVER_PRESENT.has(name) && COMMON.some((it) => lacks(it[name])), name);
    }
    case "CallExpression": {
      // An element, with its attributes.
      const [tag, attributes] = node.callee.name === "h" ? node.arguments : [];
      const element = html.elements[tag?.value];
      const keys = (attributes?.properties ?? []).map(({ key }) => String(key?.name ?? key?.value));
      const absent = keys.filter((it) => lacks(element?.[it] ?? html.global_attributes[it]));
      return [...named(lacks(element), `<${tag?.value}>`), ...absent];
    }
    case "StaticBlock":
      return named(lacks(javascript.classes.static.initialization_blocks), "static-block");
    case "Literal": {
      const behind = /\(\?<[=!]/.test(node.regex?.pattern ?? "");
      return named(
        behind && lacks(javascript.regular_expressions.lookbehind_assertion),
        "lookbehind",
      );
    }
    default:
      return [];
  }
}
