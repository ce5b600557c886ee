/** The end screen: who won, and why. */

import { fold, picture, spoken } from "../shell/controls.js";
import { capital, classes, h, plural } from "../shell/draw.js";
import { endButtons } from "../shell/tableware.js";
import { explains } from "../shell/tips.js";
import { aboutCard, aboutHouse } from "./about.js";
import { art, cardName, crest, HOUSES, REALMS, TEAMS } from "./cards.js";
import { teamName } from "./words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function ending(table) {
  const { winner, houses } = table.view;
  const teams = winner === "dawn" || winner === "dusk" ? [winner] : TEAMS;
  const hauls = TEAMS.map((team) => {
    const won = HOUSES.filter((house) => houses[house] === team);
    return h(
      "li",
      { class: team },
      h("span", null, teamName(team), team === table.team && " (you)"),
      h("b", { class: "score" }, ` ${won.length}`),
      h(
        "span",
        { class: "row wrap" },
        won.map((house) => [
          crest(
            house,
            explains(() => aboutHouse(table, house)),
          ),
          spoken(` ${house}`),
        ]),
      ),
    );
  });
  return h(
    "section",
    { class: classes("ending panel", winner), "aria-label": "Result" },
    h(
      "div",
      { class: "medals" },
      teams.map((team) => picture(art(`coin-${team}`))),
    ),
    h("h2", { tabIndex: -1 }, headline(table)),
    h("p", null, table.gloss(why(table.view))),
    h("ul", { class: "hauls" }, hauls),
    leftovers(table),
    endButtons(table.live),
  );
}

/** The hands, now that they are no secret. @param {Table} table */
function leftovers(table) {
  /** @type {string[][]} */
  const hands = table.live.now.ending.hands;
  /** @param {string} card */
  const shown = (card) =>
    picture(
      art(`${card}-tile`),
      "tile",
      cardName(card),
      explains(() => aboutCard(table, card)),
    );
  const rows = hands.flatMap((hand, seat) =>
    hand.length
      ? h("li", null, table.who(seat), h("span", { class: "row wrap" }, hand.map(shown)))
      : [],
  );
  const list = () => h("ul", null, rows);
  return rows.length > 0 && h("div", { class: "leftovers" }, fold("Cards left in hand", list));
}

/** @param {Table} table */
function headline({ view, team }) {
  if (view.winner === "draw") return "A draw";
  return view.winner === team ? "Your team wins!" : `${capital(view.winner ?? "")} wins`;
}

/** @param {import("./types.js").View} view */
function why({ winner, reason, houses, rules }) {
  const name = capital(winner ?? "");
  if (reason === "realm") {
    const united = Object.keys(REALMS).find((realm) =>
      REALMS[realm].every((house) => houses[house] === winner),
    );
    return `${name} united the realm of ${capital(united ?? "")} by winning all four of its Houses.`;
  }
  const owners = Object.values(houses);
  const [low, high] = TEAMS.map((team) => owners.filter((it) => it === team).length).sort();
  const cause =
    reason === "limit"
      ? `Play stalled for ${plural(rules.limit, "repeated ask")}, so the Houses already won decide it.`
      : "All eight Houses are won, and no realm was united.";
  const score =
    winner === "draw" ? `Each team has ${high}.` : `${name} has more Houses, ${high} to ${low}.`;
  return `${cause} ${score}`;
}
