/** What everyone at the table sees: the Houses, the seats, and the latest moves. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { missedNotice, ringOf } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { caution, picture, spoken } from "../../shell/ui/elements.js";
import { explains } from "../../shell/ui/tips.js";
import { EIGHTS, houseName, teamOf } from "../cards/names.js";
import { art, crest, emblem } from "../cards/pictures.js";
import { hinted } from "../moves/hint.js";
import { news } from "./news.js";
import { aboutRow, aboutSeat, houseTip } from "./tips.js";

/** @import { Table } from "./state.js" */

const WARN_WITHIN = 15;

/** What a half-suit's crest leaves unsaid. @type {Record<string, string>} */
const RANGES = { low: "2–7", high: "9–A", [EIGHTS]: "8s" };

/** @param {Table} table */
export const board = (table) =>
  h("div", { class: "board round-table" }, realms(table), seats(table), news(table));

/** @param {Table} table */
function realms(table) {
  const { preset } = table.view.rules;
  const rows = Object.entries(table.preset.rows).map(([row, houses]) =>
    h(
      "ul",
      { "aria-label": say("mindwar/story:row", { preset, row: capital(row) }) },
      h(
        "li",
        { class: "realm-name", "aria-hidden": true, ...explains(() => aboutRow(table, row)) },
        capital(row),
      ),
      houses.map((house) => h("li", { id: `house-${house}` }, houseChip(table, house))),
    ),
  );
  const ninth =
    table.houses.includes(EIGHTS) &&
    h("div", { id: `house-${EIGHTS}`, class: "ninth" }, houseChip(table, EIGHTS));
  const kind = classes("realms", ninth && "nine");
  const name = say("mindwar/story:houses", { preset });
  return h("section", { class: kind, "aria-label": name }, rows, ninth);
}

/** @param {Table} table @param {string} house */
function houseChip(table, house) {
  const owner = table.view.houses[house];
  const short = RANGES[house.split("-")[0]] ?? houseName(house);
  const label = [crest(house), h("span", { "aria-hidden": true }, short)];
  /** @param {string} state */
  const name = (state) => spoken(`${houseName(house)}, ${state}`);
  if (!owner)
    return h(
      "button",
      {
        type: "button",
        class: classes("chip", hinted(table, "house", house)),
        ...houseTip(table, house),
      },
      label,
      name("in play"),
    );
  return button(
    owner === "void"
      ? [crest(house), h("span", { "aria-hidden": true }, "void"), name("void")]
      : [label, emblem(owner), name(`won by ${capital(owner)}`)],
    () => table.change({ sheet: "reveal", house }),
    { kind: `chip won ${owner}` },
  );
}

/** Two rows on a phone, with your team nearest; a ring on a desktop. @param {Table} table */
function seats(table) {
  const { players, seat: mine, turn, counts } = table.view;
  const items = ringOf(table).map(({ seat: number, step, x, y }) => {
    const seat = table.seats[number];
    const team = teamOf(number);
    // Pushed outwards, to clear the middle.
    const style = { "--x": Math.sign(x) * Math.abs(x) ** 0.5, "--y": y, "--row": 2 - (step % 2) };
    const count = counts[number];
    const status = seat.bot ?? (seat.stand_in ? "bot plays" : seat.present ? "here" : "away");
    return h(
      "li",
      {
        id: `seat-${number}`,
        class: classes(
          "seat",
          team,
          number === turn && "on-turn",
          !count && "out",
          hinted(table, "target", number),
        ),
        style,
        ...explains(() => aboutSeat(table, number)),
      },
      h("span", { class: "seat-name" }, emblem(team), table.who(number)),
      h(
        "span",
        { class: "seat-state" },
        spoken(`, ${capital(team)}, ${count ? plural(count, "card") : "out of cards"}, `),
        h(
          "b",
          { class: "count", "aria-hidden": true },
          count ? [picture(art("back")), count] : "Out",
        ),
        number !== mine &&
          h(
            "small",
            { class: classes(!seat.bot && (seat.present ? "here" : "away")) },
            status,
            seat.bot && spoken(" bot"),
          ),
        number === turn && spoken(", on turn"),
      ),
    );
  });
  return h(
    "ol",
    { class: `seats seat-ring of-${players}`, "aria-label": "Seats, clockwise" },
    items,
  );
}

/** @param {Table} table */
export function notices(table) {
  const { standoff, repeats, rules, phase } = table.view;
  const left = rules.limit - repeats;
  const nearLimit = left <= WARN_WITHIN && (repeats > 0 || left === 1);
  const warnings = [
    standoff && rich("mindwar/story:standoff"),
    nearLimit && rich("mindwar/story:near-limit", { repeats: left, preset: rules.preset }),
  ];
  return h(
    "div",
    { class: "notices", role: "status" },
    phase === "play" && warnings.map((words) => words && table.gloss(caution(words))),
    missedNotice(table, () => table.change({ sheet: "log" })),
  );
}
