/**
 * Keeps a page true while the browser translates it.
 *
 * A translator swaps text nodes for its own and reorders a sentence's parts, while Preact goes on
 * updating the nodes that it made. So those are put back just before Preact changes a sentence, and
 * the translator then takes it as new. A sentence that does not change keeps its translation.
 */

import { isValidElement, options } from "../../vendor/preact.module.js";

/** The children that Preact gave each element that the translator has changed. @type {WeakMap<Node, Node[]>} */
const drawnChildren = new WeakMap();
/** @type {WeakMap<Node, Node>} */
const drawnParent = new WeakMap();
/** @type {WeakMap<Node, string>} */
const drawnWords = new WeakMap();

export function allowTranslation() {
  let translated = false;
  const observer = new MutationObserver((records) => {
    // Tips and flying cards come and go in the body itself.
    const foreign = records.filter(({ target }) => target !== document.body);
    translated ||= foreign.length > 0;
    remember(foreign);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  // Preact's own changes are dropped, which leaves the translator's.
  options.diffed = () => observer.takeRecords();

  // Preact sets an element's changed properties before it turns to the children. This one changes
  // when they do, so its setter runs just in time.
  Object.defineProperty(HTMLElement.prototype, "childOutline", {
    set() {
      restoreAround(this);
    },
  });
  options.vnode = ({ type, props }) => {
    if (translated && typeof type === "string")
      Object.assign(props, { childOutline: outline(props.children) });
  };
}

/** Their text, kinds and order, but nothing within them. @param {unknown} children */
const outline = (children) =>
  JSON.stringify(children, (_, child) =>
    isValidElement(child) ? { type: String(child.type), key: child.key } : child,
  );

/** Works back through the changes to what was there before them. @param {MutationRecord[]} records */
function remember(records) {
  /** @type {Map<Node, Node[]>} */
  const before = new Map();
  for (const { target, oldValue } of records) {
    if (oldValue !== null && !drawnWords.has(target)) drawnWords.set(target, oldValue);
  }
  for (const { target, previousSibling, addedNodes, removedNodes } of records.reverse()) {
    const parent = target instanceof Text ? target.parentNode : target;
    if (!parent || drawnChildren.has(parent)) continue;
    const children = before.get(parent) ?? [...parent.childNodes];
    const at = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(at, addedNodes.length, ...removedNodes);
    before.set(parent, children);
  }
  for (const [parent, children] of before) {
    drawnChildren.set(parent, children);
    for (const child of children) drawnParent.set(child, parent);
  }
}

/** The whole sentence, since a translation moves words between its parts. @param {Node} element */
function restoreAround(element) {
  let sentence = null;
  /** @type {Node | null} */
  let node = element;
  for (; node; node = drawnParent.get(node) ?? node.parentNode) {
    if (drawnChildren.has(node)) sentence = node;
  }
  if (sentence) restore(sentence);
}

/** @param {Node} node */
function restore(node) {
  const children = drawnChildren.get(node) ?? [...node.childNodes];
  if (drawnWords.has(node)) node.nodeValue = drawnWords.get(node) ?? null;
  drawnWords.delete(node);
  drawnChildren.delete(node);
  for (const child of [...node.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, n) => {
    // One that is in its place stays there, and so keeps the focus.
    if (node.childNodes[n] !== child) node.insertBefore(child, node.childNodes[n] ?? null);
    restore(child);
  });
}
