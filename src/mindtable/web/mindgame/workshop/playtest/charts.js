/** A play-test's charts. They are for the eye, and the words beside them say the same. */

import { classes, h } from "../../../shell/lib/draw.js";

/** @import { Content } from "../../../shell/lib/draw.js" */
/** @import { Estimate, PlayTest } from "./schema.js" */

const MOST_BARS = 30;

/** @param {number} share */
const along = (share) => `${100 * Math.min(1, Math.max(0, share))}%`;

/** @param {string} kind @param {Content[]} content */
const chart = (kind, ...content) => h("div", { class: kind, "aria-hidden": true }, ...content);

/** @param {PlayTest} report */
export function lengthChart({ rounds, usual_rounds: [short, , long] }) {
  const most = Math.max(10, ...Object.keys(rounds).map(Number));
  // A few endless games would squeeze the rest, so the last bar has all the longer ones.
  const longest = Math.min(most, Math.max(10, 5 * Math.ceil(long / 3)));
  const size = Math.ceil(longest / MOST_BARS);
  const bars = Array(Math.ceil(longest / size)).fill(0);
  for (const [length, games] of Object.entries(rounds))
    bars[Math.ceil(Math.min(Number(length), longest) / size) - 1] += games;
  const tallest = Math.max(...bars);
  const step = [5, 10, 25, 50].find((it) => longest <= 6 * it) ?? 100;
  const ticks = [
    ...Array.from({ length: longest / step - 0.6 }, (_, n) => (n + 1) * step),
    longest,
  ];
  /** @param {number} games @param {number} n */
  function bar(games, n) {
    const isUsual = (n + 1) * size >= short && n * size < long;
    return h("i", {
      class: classes(isUsual && "usual"),
      style: { height: along(games / tallest) },
    });
  }
  /** @param {number} tick */
  const label = (tick) =>
    h(
      "span",
      { style: { left: along((tick - 0.5) / size / bars.length) } },
      tick,
      tick === longest && most > tick && "+",
    );
  return [chart("pt-bars", bars.map(bar)), chart("pt-axis", ticks.map(label))];
}

/**
 * A figure on a line from `least` to `most`, with how far off it may be, over the `band` that is fine.
 * @param {Estimate} it @param {[least: number, most: number]} scale @param {[number, number]} band
 */
export function gauge(it, [least, most], band) {
  /** @param {number} value */
  const at = (value) => (value - least) / (most - least);
  /** @param {string} kind @param {number} from @param {number} to */
  const span = (kind, from, to) =>
    h("i", { class: kind, style: { left: along(at(from)), right: along(1 - at(to)) } });
  const middle = (band[0] + band[1]) / 2;
  return h(
    "span",
    { class: "pt-gauge", "aria-hidden": true },
    span("band", ...band),
    span("fill", Math.min(0, it.value), Math.max(0, it.value)),
    span("par", middle, middle),
    span("range", it.low, it.high),
    span("mark", it.value, it.value),
  );
}
