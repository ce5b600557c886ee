/** How a player is doing at one game: rating, accuracy, bots beaten and puzzles solved. */

import { inFigures } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { capital, plural } from "../lib/text.js";
import { column, dataRow, dataTable, note, panel } from "../ui/elements.js";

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
  const heads = ["Bots", "Their rating", "Won–lost"].map((label) => column(label));
  return panel(
    title,
    rated
      ? h(
          "p",
          null,
          h("b", { class: "rating" }, rated.rating),
          ` after ${plural(rated.games, "rated game")}`,
          rated.games < SETTLED_GAMES
            ? ", so still rough."
            : nearest && `: nearest to the ${nearest} bot.`,
        )
      : note("No rated game yet. The history says why a game was not rated."),
    form && [
      trend("Rating", form.ratings, ""),
      trend("Accuracy, in the games that were reviewed", form.accuracy, "%"),
    ],
    levels.length > 0 && dataTable("figures", heads, levels),
    puzzles &&
      h(
        "p",
        null,
        h("a", { href: address(`puzzles/${game}`) }, "Puzzles"),
        `: ${puzzles.solved} of ${puzzles.tried} solved, now at difficulty ${Math.floor(puzzles.level)}.`,
      ),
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
  const words = `${label}: from ${first} to ${last} over ${plural(values.length, "game")}`;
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
