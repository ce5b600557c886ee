/** The Houses by realm, and who has won each: the race that decides the game. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { button } from "../../shell/ui/controls.js";
import { spoken } from "../../shell/ui/elements.js";
import { explains } from "../../shell/ui/tips.js";
import { REALMS, TEAMS } from "../cards/decks.js";
import { EIGHTS, houseName } from "../cards/names.js";
import { crest, emblem } from "../cards/pictures.js";
import { lit } from "./counsel.js";
import { aboutRow, houseTip } from "./tips.js";

/** @import { Team } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table */
export function race(table) {
  const { rules, houses } = table.shown;
  const [first, second] = Object.entries(table.preset.rows).map((row) => realm(table, ...row));
  const won = TEAMS.map((team) => Object.values(houses).filter((it) => it === team).length);
  const score = TEAMS.map((team, n) =>
    h("b", { class: `name ${team}`, "aria-hidden": true }, emblem(team), won[n]),
  );
  const [dawn, dusk] = won;
  return h(
    "section",
    { class: "race", "aria-label": say("mindwar/story:houses", { preset: rules.preset }) },
    h("p", { class: "score" }, score, spoken(say("mindwar/story:realm-score", { dawn, dusk }))),
    first,
    table.houses.includes(EIGHTS) && h("ul", { class: "realm ninth" }, chip(table, EIGHTS)),
    second,
  );
}

/** @param {Table} table @param {string} row @param {string[]} houses */
function realm(table, row, houses) {
  const { rules, houses: owners, phase } = table.shown;
  const teams = TEAMS.filter((team) => houses.some((house) => owners[house] === team));
  const open = houses.filter((house) => !owners[house]).length;
  const racing = REALMS[row] && teams.length === 1 ? teams[0] : undefined;
  const state = racing ? open : REALMS[row] && teams.length ? "split" : "level";
  const threat = open === 1 && phase !== "over" ? racing : undefined;
  return h(
    "ul",
    {
      class: classes("realm", racing, racing && "racing"),
      "aria-label": say("mindwar/story:row", { preset: rules.preset, row: capital(row) }),
    },
    h(
      "li",
      { class: "realm-name", ...explains(() => aboutRow(table, row)) },
      say("mindwar/story:race", { row: capital(row), state }),
    ),
    houses.map((house) => chip(table, house, threat)),
  );
}

/** @param {Table} table @param {string} house @param {Team} [threat] the team that would win the game with it */
function chip(table, house, threat) {
  const owner = table.shown.houses[house];
  const state = { house: houseName(house), owner: owner ?? "none", team: capital(owner ?? "") };
  const label = [crest(house), spoken(say("mindwar/story:chip", state))];
  const kind = classes("chip", threat && "decisive", lit(table, "house", house));
  return h(
    "li",
    { key: house, id: `house-${house}` },
    owner
      ? button(
          [label, owner !== "void" && emblem(owner)],
          () => table.change({ sheet: "reveal", house }),
          {
            kind: `chip won ${owner}`,
          },
        )
      : h("button", { type: "button", class: kind, ...houseTip(table, house) }, label),
  );
}
