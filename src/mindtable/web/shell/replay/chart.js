/** The review's chart. Each line has a dash of its own as well as a colour. */

import { h } from "../lib/draw.js";
import { column, dataRow, dataTable } from "../ui/elements.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Replay } from "./page.js" */
/** @import { Chart, Review } from "./schema.js" */

const DASHES = ["none", "5 4", "0.1 4.5", "11 4", "8 4 0.1 4", "2 7", "14 4 0.1 4 0.1 4"];
const MOST_POINTS = 600;
const FLAG_WIDTH = 6.5;
const TABLE_ROWS = 10;
// Counts are often level, so their lines run side by side, this many hundredths apart.
const SPREAD = 2.2;

/** @param {Chart} chart @param {number} value */
const figure = (chart, value) =>
  chart.unit === "chance" ? `${Math.round((100 * value) / chart.top)}%` : String(value);

/** A chart's lines, in a square of 100. @param {Chart} chart */
export function drawingOf(chart) {
  const { lines, unit } = chart;
  const top = lines.flatMap((line) => line.values).reduce((a, b) => Math.max(a, b), chart.top);
  const paths = lines.map(({ values }, n) => {
    const last = values.length - 1;
    const stride = Math.ceil(values.length / MOST_POINTS);
    const shift = unit === "count" ? SPREAD * (n - (lines.length - 1) / 2) : 0;
    const steps = values.map((value, move) => {
      if (move % stride && move !== last) return "";
      const [x, y] = [(100 * move) / (last || 1), 100 - (100 * value) / top + shift];
      if (!move) return `M0 ${y}${last ? "" : "H100"}`;
      return unit === "count" ? `H${x}V${y}` : `L${x} ${y}`;
    });
    return steps.join("");
  });
  return { top, paths };
}

/** @param {Replay} replay @param {number} line @param {string} d */
const stroke = (replay, line, d) =>
  h("path", {
    class: `line toned ${replay.game.tone(line)}`,
    "stroke-dasharray": DASHES[line],
    d,
  });

/** @param {Replay} replay */
export const chartLines = (replay) =>
  h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    replay.reviewing.drawing.paths.map((path, line) => stroke(replay, line, path)),
  );

/** Where a move lies along the game. @param {Replay} replay @param {number} move */
export const along = (replay, move) => ({
  left: `${(100 * move) / (replay.recording.length || 1)}%`,
});

/** A strip as long as the game, which goes to the move that is touched. @param {Replay} replay @param {Content[]} content */
export function track(replay, ...content) {
  /** @param {MouseEvent} event */
  function follow({ clientX, currentTarget }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    replay.go(Math.round(((clientX - left) / width) * replay.recording.length));
  }
  /** @param {PointerEvent} event */
  function onPointerDown({ currentTarget, pointerId }) {
    /** @type {Element} */ (currentTarget).setPointerCapture(pointerId);
  }
  /** @param {PointerEvent} event */
  const onPointerMove = (event) => event.buttons === 1 && follow(event);
  const cursor = h("span", { class: "cursor", style: along(replay, replay.recording.move) });
  return h(
    "div",
    { class: "track", onClick: follow, onPointerDown, onPointerMove },
    content,
    cursor,
  );
}

/** @param {Replay} replay @param {Review} review */
export function chart(replay, { chart, turning_points: points }) {
  const { top } = replay.reviewing.drawing;
  const { move } = replay.recording;
  const every = Math.ceil(top / 7);
  const levels =
    chart.unit === "chance"
      ? [0, top / 2, top]
      : Array.from({ length: Math.floor(top / every) + 1 }, (_, n) => n * every);
  const rulers = levels.map((level) =>
    h(
      "span",
      {
        class: level === chart.top ? "ruler goal" : "ruler",
        style: { bottom: `${(100 * level) / top}%` },
      },
      h("small", null, figure(chart, level)),
    ),
  );
  const places = apart(points.map(({ number }) => (100 * number) / replay.recording.length));
  const flags = places.map((place, n) =>
    h("span", { class: "flag", style: { left: `${place}%` } }, n + 1),
  );
  const keys = chart.lines.map(({ label, values }, line) =>
    h(
      "li",
      null,
      h("svg", { viewBox: "0 0 32 8", "aria-hidden": true }, stroke(replay, line, "M1 4H31")),
      h("bdi", null, label),
      h("b", null, figure(chart, values[move])),
    ),
  );
  const plot = { class: "plot", role: "img", "aria-label": inWords(chart) };
  return h(
    "figure",
    { class: "chart" },
    h("h3", null, chart.title),
    h("div", plot, track(replay, rulers, chartLines(replay), flags)),
    h(
      "figcaption",
      null,
      h("small", null, move ? `After move ${move}` : "At the start"),
      h("ul", null, keys),
    ),
  );
}

/** Moved left where they would overlap. @param {number[]} places in hundredths */
function apart(places) {
  const moved = [...places];
  const rightFirst = places.map((_, n) => n).sort((a, b) => places[b] - places[a]);
  rightFirst.slice(1).forEach((n, rank) => {
    moved[n] = Math.min(moved[n], moved[rightFirst[rank]] - FLAG_WIDTH);
  });
  return moved;
}

/** @param {Chart} chart */
function inWords(chart) {
  const stories = chart.lines.map(({ label, values }) => {
    const high = values.reduce((a, b) => Math.max(a, b));
    const [first, peak, last] = [values[0], high, values[values.length - 1]].map((value) =>
      figure(chart, value),
    );
    return `${label} starts at ${first}, peaks at ${peak} after move ${values.indexOf(high)}, and ends at ${last}.`;
  });
  return `${chart.title}. ${stories.join(" ")}`;
}

/** The same in figures, at even steps and at each turning point. @param {Replay} replay @param {Review} review */
export function chartTable(replay, { chart, turning_points: points }) {
  const even = Array.from({ length: TABLE_ROWS + 1 }, (_, n) =>
    Math.round((n * replay.recording.length) / TABLE_ROWS),
  );
  const moves = [...new Set([...even, ...points.map((it) => it.number)])].sort((a, b) => a - b);
  const heads = ["Move", ...chart.lines.map((line) => line.label)].map((label) =>
    column(h("bdi", null, label)),
  );
  const rows = moves.map((move) => {
    const cells = chart.lines.map(({ values }) => h("td", null, figure(chart, values[move])));
    return dataRow(move, cells);
  });
  return dataTable("figures", heads, rows);
}
