/** Does to a page what Chrome's translator does. Its language is capitals, in reverse order. */

function translate(root) {
  for (const element of root.querySelectorAll(":not(font, option)")) {
    const isWords = (node) => node instanceof Text && node.data.trim();
    if (![...element.childNodes].some(isWords)) continue;
    element.normalize();
    for (const node of [...element.childNodes]) {
      if (!(node instanceof Text)) {
        element.prepend(node);
        continue;
      }
      const [outer, inner] = [1, 2].map(() => document.createElement("font"));
      outer.appendChild(inner).append(node.data.toUpperCase());
      element.prepend(outer);
      node.remove();
    }
  }
  return root;
}

/** From now on, and again a moment after each change. */
function translatePage() {
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(() => translate(document.body))).observe(
    document.body,
    changes,
  );
  translate(document.body);
}

Object.assign(window, { translate, translatePage });
