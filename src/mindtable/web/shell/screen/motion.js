/** Cards that travel. */

const FLIGHT_MS = 750;

/**
 * Fly a picture from one element to another. It is only decoration: the page is already true.
 * @param {string} src
 * @param {string} from a selector
 * @param {string} to a selector
 * @param {number} [delay] in milliseconds
 */
export function fly(src, from, to, delay = 0) {
  const [start, end] = [centre(from), centre(to)];
  if (!start || !end || document.hidden) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const card = Object.assign(new Image(), { src, alt: "", className: "flying" });
  document.body.append(card);
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 16 };
  /** @param {{x: number, y: number}} point @param {number} scale @param {number} opacity */
  const at = ({ x, y }, scale, opacity) => ({
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`,
    opacity,
  });
  const path = [at(start, 0.4, 0), at(middle, 1, 1), at(end, 0.6, 1), at(end, 0.5, 0)];
  const timing = { duration: FLIGHT_MS, delay, easing: "ease-in-out" };
  card.animate(path, timing).onfinish = () => card.remove();
}

/** @param {string} selector */
function centre(selector) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}
