/** Cards that travel. It is only decoration: each beat also has a form that stands still. */

/**
 * @typedef {object} Flight
 * @property {string} src its picture
 * @property {string} from a selector, of which the last match on show counts
 * @property {string} to likewise
 * @property {string} [kind] a class
 */

const PRELOADS_A_SECOND = 4;
/** Held, so that the browser keeps them parsed. @type {Map<string, HTMLImageElement>} */
const preloaded = new Map();

/** They leave one after another, and the last lands as the time is up. @param {Flight[]} flights @param {number} ms */
export function fly(flights, ms) {
  if (!flights.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const gap = (0.4 * ms) / Math.max(2, flights.length);
  const duration = ms - gap * (flights.length - 1);
  const paths = flights.map(({ from, to }) => [centre(from), centre(to)]);
  flights.forEach(({ src, kind = "" }, n) => {
    const [start, end] = paths[n];
    if (!start || !end) return;
    const card = Object.assign(new Image(), { src, alt: "", className: `flying ${kind}` });
    document.body.append(card);
    const lean = Math.sign(end.x - start.x) * 8;
    /** @param {number} way @param {number} scale @param {number} opacity @param {number} offset */
    const at = (way, scale, opacity, offset) => {
      const [x, y] = [start.x + way * (end.x - start.x), start.y + way * (end.y - start.y)];
      const pose = `scale(${scale}) rotate(${lean * (2 * way - 1)}deg)`;
      return {
        transform: `translate(${x}px, ${y}px) translate(-50%, -50%) ${pose}`,
        opacity,
        offset,
      };
    };
    const path = [at(0, 0.5, 1, 0), at(0.5, 1, 1, 0.5), at(0.96, 0.65, 1, 0.95), at(1, 0.5, 0, 1)];
    card.animate(path, { duration, delay: n * gap, easing: "ease-in-out" }).onfinish = () =>
      card.remove();
  });
}

/** @param {string} selector */
function centre(selector) {
  const boxes = [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const box = boxes.filter((it) => it.width).pop();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {string} src */
export const hasLoaded = (src) => Boolean(preloaded.get(src)?.naturalWidth);

/** Fetches pictures a few at a time, so that a card is never blank as it flies or is offered. @param {string[]} sources */
export function preload(sources) {
  const due = sources.filter((src) => !preloaded.has(src));
  for (const src of due.slice(0, PRELOADS_A_SECOND))
    preloaded.set(src, Object.assign(new Image(), { src }));
  if (due.length) setTimeout(() => preload(due), 1000);
}
