/** The end screen: who won, and why. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { picture, spoken } from "../../shell/ui/elements.js";
import { REALMS, TEAMS } from "../cards/decks.js";
import { cardName, houseName } from "../cards/names.js";
import { art, crest } from "../cards/pictures.js";
import { teamName } from "./sentences.js";
import { cardTip, houseTip } from "./tips.js";

/** @import { Owner, Summary } from "../schema.js" */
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
    table.page.afterwards?.(),
  );
}

/** The hands, now that they are no secret. @param {Table} table */
function leftovers(table) {
  /** @type {Summary} */
  const { hands } = table.now.ending;
  /** @param {string} card */
  const shown = (card) =>
    picture(art(`${card}-tile`), "tile", cardName(card), cardTip(table, card));
  const rows = hands.flatMap((hand, seat) =>
    hand.length
      ? h("li", null, table.who(seat), h("span", { class: "row wrap" }, hand.map(shown)))
      : [],
  );
  const list = () => h("ul", null, rows);
  return (
    rows.length > 0 && h("div", { class: "leftovers" }, table.fold("Cards left in hand", list))
  );
}

/** @param {Table} table */
function headline({ view, team }) {
  if (view.winner === "draw") return "A draw";
  return view.winner === team ? "Your team wins!" : `${capital(view.winner ?? "")} wins`;
}

/** @param {Table} table */
function why({ view, words, houses: all }) {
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
      ? `Play stalled for ${plural(rules.limit, "repeated ask")}, so the ${words.house}s already won decide it.`
      : owners.length < all.length
        ? `${name} cannot be caught.`
        : words.allWon;
  const score =
    winner === "draw"
      ? `Each team has ${high}.`
      : `${name} has more ${words.house}s, ${high} to ${low}.`;
  return `${cause} ${score}`;
}
