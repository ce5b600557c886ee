/** Stepping through a replay by keys and swipes. */

import { update } from "../lib/draw.js";
import { topSheet } from "../ui/sheet.js";
import { nextMistake } from "./controls.js";

/** @import { Replay } from "./page.js" */

const SWIPE_PX = 40;

/** @param {Replay} replay */
export function listenForSteps(replay) {
  // Before the table's own parts, which would use the arrows to move among cards.
  addEventListener("keydown", (event) => onKey(replay, event), true);

  /** @type {{x: number, y: number} | null} */
  let start = null;
  addEventListener("touchstart", ({ touches, target }) => {
    const onTable = target instanceof Element && target.closest(".stage, .replay .verdict");
    // A page that is zoomed in is being moved about, not turned.
    const free = touches.length === 1 && (visualViewport?.scale ?? 1) < 1.05 && !topSheet();
    start = onTable && free ? { x: touches[0].clientX, y: touches[0].clientY } : null;
  });
  addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const [across, down] = [end.clientX - start.x, end.clientY - start.y];
    start = null;
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) replay.step(-Math.sign(across));
  });
}

/** @param {Replay} replay @param {KeyboardEvent} event */
function onKey(replay, event) {
  if (event.altKey || event.ctrlKey || event.metaKey || topSheet()) return;
  const { retrying } = replay.lessons;
  const { counsel } = retrying ?? replay.recording;
  const key = shortcut(event);
  if (key === "Escape" && counsel?.clue) update(counsel, { clue: null });
  if (retrying) return;
  const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const to = { Home: 0, End: replay.recording.length, m: nextMistake(replay) }[key];
  if (way) replay.step(way);
  else if (to !== undefined && !(event.target instanceof HTMLSelectElement)) replay.go(to);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A Latin layout has its letters where its keys say. Any other has none, so there a letter is
 * known by its place, which is the Latin one that such keyboards print beside their own.
 * @param {KeyboardEvent} event
 */
function shortcut({ key, code }) {
  const otherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const name = otherScript ? code.replace("Key", "") : key;
  return name.length === 1 ? name.toLowerCase() : name;
}
