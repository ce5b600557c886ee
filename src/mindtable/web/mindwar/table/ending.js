/** The end: who won, and why. */

import { h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { celebration, result } from "../../shell/screen/result.js";
import { REALMS, TEAMS } from "../cards/decks.js";
import { cardName } from "../cards/names.js";
import { coin, crest, tile } from "../cards/pictures.js";
import { cardTip } from "./tips.js";

/** @import { Summary } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** Whoever only watched is glad for the winners. @param {Table} table */
const isGlad = ({ view: { winner }, team }) => winner !== "draw" && (team ?? winner) === winner;

/** The winners' coin, over the Houses that won it. @param {Table} table */
export function trophy(table) {
  const { winner, houses } = table.view;
  const won =
    REALMS[united(table) ?? ""] ?? table.houses.filter((house) => houses[house] === winner);
  const coins = TEAMS.filter((team) => team === winner || winner === "draw").map(coin);
  const haul = h(
    "span",
    { class: "haul" },
    won.map((house) => crest(house)),
  );
  return celebration(isGlad(table), h("div", { class: "medal" }, coins, haul));
}

/** @param {Table} table */
export function ending(table) {
  const winner = table.view.winner ?? "";
  const values = { winner: winner === table.team ? "yours" : winner, team: capital(winner) };
  const headline = say("mindwar/story:headline", values);
  const outcome = { glad: isGlad(table), headline, why: table.gloss(why(table)) };
  return result(table, outcome, leftovers(table));
}

/** The hands, now that they are no secret. @param {Table} table */
function leftovers(table) {
  /** @type {Summary} */
  const { hands } = table.now.ending;
  /** @param {string} card */
  const shown = (card) => tile(card, { alt: cardName(card), ...cardTip(table, card) });
  const rows = hands.flatMap((hand, seat) =>
    hand.length
      ? h("li", null, table.who(seat), h("span", { class: "row wrap" }, hand.map(shown)))
      : [],
  );
  const list = () => h("ul", null, rows);
  const fold = table.fold("Cards left in hand", list, "leftovers");
  return rows.length > 0 && h("div", { class: "leftovers" }, fold);
}

/** The realm that one team has whole, if any. @param {Table} table */
const united = ({ view: { houses, winner } }) =>
  Object.keys(REALMS).find((realm) => REALMS[realm].every((house) => houses[house] === winner));

/** @param {Table} table */
function why(table) {
  const { view, houses: all } = table;
  const { reason, houses, rules } = view;
  const { preset, limit: repeats } = rules;
  const winner = view.winner ?? "";
  const team = capital(winner);
  if (reason === "realm")
    return say("mindwar/story:by-realm", { team, realm: capital(united(table) ?? "") });
  const owners = Object.values(houses);
  const [fewer, more] = TEAMS.map((side) => owners.filter((it) => it === side).length).sort();
  const cause =
    reason === "limit"
      ? say("mindwar/story:by-limit", { preset, repeats })
      : owners.length < all.length
        ? say("mindwar/story:by-majority", { team })
        : say("mindwar/story:by-count", { preset });
  return `${cause} ${say("mindwar/story:score", { winner, preset, team, more, fewer })}`;
}
