/** Keeps the second tap of a double tap off whichever button appears under the first. */

const SHIELD_MS = 400;

export function guardAgainstDoubleTaps() {
  addEventListener("click", shield, { capture: true });
}

/** A button with `data-rapid` is meant to be tapped in quick succession. @param {MouseEvent} event */
function shield({ target, detail, clientX, clientY }) {
  const byKeyboard = detail === 0;
  if (byKeyboard || !(target instanceof Element && target.closest("button:not([data-rapid])")))
    return;
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.onmousedown = (event) => event.preventDefault(); // which would move the focus
  document.body.append(cover);
  setTimeout(() => cover.remove(), SHIELD_MS);
}
