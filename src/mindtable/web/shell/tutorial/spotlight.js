/** Finds the parts of a game's screen that the coach speaks of, lights them, and keeps them in view. */

const MARGIN = 10;

/** Those that are on show. @param {string | undefined} selector @returns {HTMLElement[]} */
export function find(selector) {
  if (!selector) return [];
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  return all.filter((it) => it.getClientRects().length);
}

/** Light these, and nothing else. @param {HTMLElement[]} toTap @param {HTMLElement[]} toSee */
export function light(toTap, toSee) {
  for (const old of document.querySelectorAll("[data-lit]")) {
    old.removeAttribute("data-lit");
    old.removeAttribute("aria-describedby");
  }
  for (const element of toSee) element.dataset.lit = "see";
  for (const element of toTap) {
    element.dataset.lit = "tap";
    // Inside a sheet, a screen reader may not hear the coach otherwise.
    element.setAttribute("aria-describedby", "coach-words");
  }
}

/** Scroll until nothing that stays on screen covers it. @param {HTMLElement} element */
export function bringIntoView(element) {
  if (element.closest(".sheet")) return element.scrollIntoView({ block: "nearest" });
  if (element.closest(".bar, .coach")) return;
  const floor = Math.min(
    ...find("body:not(.reading) .bar, .coach").map((it) => it.getBoundingClientRect().top),
  );
  // As near the top of the page as may be, where the state of the game is.
  const bottom = element.getBoundingClientRect().bottom + scrollY;
  scrollTo(0, Math.max(0, bottom + MARGIN - floor));
}
