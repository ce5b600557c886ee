/** The end screen: who won, and why. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { endButtons } from "../../shell/table/rematch.js";
import { fold, picture, spoken } from "../../shell/ui/controls.js";
import { art, cardName, crest, houseName, REALMS, TEAMS } from "../cards/cards.js";
import { teamName } from "./sentences.js";
import { cardTip, houseTip } from "./tips.js";

/** @import { Owner } from "../types.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table */
export function ending(table) {
  const { winner, houses } = table.view;
  const teams = winner === "dawn" || winner === "dusk" ? [winner] : TEAMS;
  /** @param {Owner} owner */
  const ownedBy = (owner) => table.houses.filter((house) => houses[house] === owner);
  /** @param {string} house */
  const shown = (house) => [crest(house, houseTip(table, house)), spoken(` ${houseName(house)}`)];
  const voided = ownedBy("void");
  const hauls = TEAMS.map((team) => {
    const won = ownedBy(team);
    return h(
      "li",
      { class: team },
      h("span", null, teamName(team), team === table.team && " (you)"),
      h("b", { class: "score" }, ` ${won.length}`),
      h("span", { class: "row wrap" }, won.map(shown)),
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
    h("p", null, table.gloss(why(table))),
    h("ul", { class: "hauls" }, hauls),
    voided.length > 0 &&
      h(
        "p",
        { class: "row wrap voided" },
        h("span", null, table.gloss("Left void:")),
        voided.map(shown),
      ),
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
    picture(art(`${card}-tile`), "tile", cardName(card), cardTip(table, card));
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

/** @param {Table} table */
function why({ view, noun, literature }) {
  const { winner, reason, houses, rules } = view;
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
      ? `Play stalled for ${plural(rules.limit, "repeated ask")}, so the ${noun}s already won decide it.`
      : literature
        ? "Every half-suit has been claimed."
        : "All eight Houses are won, and neither team has a whole realm.";
  const score =
    winner === "draw" ? `Each team has ${high}.` : `${name} has more ${noun}s, ${high} to ${low}.`;
  return `${cause} ${score}`;
}
