/** How a player is doing at one game: rating, accuracy, bots beaten and puzzles solved. */

import { inFigures, puzzleRating } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { capital } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { column, dataRow, dataTable, linkTo, note, panel } from "../ui/elements.js";

/** @import { Form, GameInfo, Rated } from "../lib/schema.js" */

const SETTLED_GAMES = 10;

/** @param {GameInfo} game @param {Rated | undefined} rated @param {Form | undefined} form */
export function formOf({ game, title, ratings: anchors, ladder }, rated, form) {
  const puzzles = browser.me?.puzzles[game];
  if (!form && !puzzles && !rated) return null;
  const levels = Object.entries(form?.against ?? {}).map(([level, tally]) =>
    dataRow(capital(level), h("td", null, anchors[level]), h("td", null, inFigures(tally))),
  );
  const gap = (/** @type {string} */ level) => Math.abs(anchors[level] - (rated?.rating ?? 0));
  const [nearest] = ladder.filter((it) => it in anchors).sort((a, b) => gap(a) - gap(b));
  const like = rated && rated.games < SETTLED_GAMES ? "rough" : (nearest ?? "none");
  const rating = h("b", { class: "rating" }, rated?.rating);
  const heads = ["Bots", "Their rating", "Won–lost"].map((label) => column(label));
  const { solved, tried, level = 1 } = puzzles ?? {};
  const solver = { solved, tried, rating: puzzleRating(level) };
  const a = linkTo(address(`puzzles/${game}`));
  return panel(
    title,
    rated
      ? h("p", null, rich("games:rating", { rating, games: rated.games, like }))
      : note(say("games:no-rating")),
    form && [
      trend("Rating", form.ratings, ""),
      trend("Accuracy, in the games that were reviewed", form.accuracy, "%"),
    ],
    levels.length > 0 && dataTable("figures", heads, levels),
    puzzles && h("p", null, rich("games:puzzles", { ...solver, a })),
  );
}

/** @param {string} label @param {number[]} values oldest first @param {string} unit */
function trend(label, values, unit) {
  if (values.length < 2) return null;
  const [low, high] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const points = values.map(
    (value, n) =>
      `${(100 * n) / (values.length - 1)},${(100 * (high - value)) / (high - low || 1)}`,
  );
  const [first, last] = [values[0], values[values.length - 1]].map((it) => Math.round(it) + unit);
  const words = say("games:trend", { label, first, last, games: values.length });
  return h(
    "figure",
    { class: "trend" },
    h("figcaption", { class: "help" }, words),
    h("span", { "aria-hidden": true }, h("small", null, high + unit), h("small", null, low + unit)),
    h(
      "svg",
      { viewBox: "0 -4 100 108", preserveAspectRatio: "none", "aria-hidden": true },
      h("polyline", { points: points.join(" ") }),
    ),
  );
}
