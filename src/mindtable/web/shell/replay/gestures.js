/** Stepping through a replay by keys and swipes. */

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
    const onTable = target instanceof Element && target.closest(".stage, .verdict");
    // A page that is zoomed in is being moved about, not turned.
    const free = touches.length === 1 && (visualViewport?.scale ?? 1) < 1.05 && !topSheet();
    start = onTable && free ? { x: touches[0].clientX, y: touches[0].clientY } : null;
  });
  addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const [across, down] = [end.clientX - start.x, end.clientY - start.y];
    start = null;
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down)))
      replay.go(replay.recording.move - Math.sign(across));
  });
}

/** @param {Replay} replay @param {KeyboardEvent} event */
function onKey(replay, event) {
  if (event.altKey || event.ctrlKey || event.metaKey || topSheet()) return;
  const { move, length } = replay.recording;
  const steps = { ArrowLeft: move - 1, ArrowRight: move + 1 };
  const jumps = { Home: 0, End: length, m: nextMistake(replay) };
  /** @type {Record<string, number | undefined>} */
  const moves = event.target instanceof HTMLSelectElement ? steps : { ...steps, ...jumps };
  const to = moves[shortcut(event)];
  if (to === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  replay.go(to);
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
