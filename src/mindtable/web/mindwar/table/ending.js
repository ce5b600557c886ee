/** The end screen: who won, and why. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { picture, spoken } from "../../shell/ui/elements.js";
import { REALMS, TEAMS } from "../cards/decks.js";
import { cardName, houseName } from "../cards/names.js";
import { art, crest, tile } from "../cards/pictures.js";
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
    { class: classes("ending panel", winner), "data-id": "result", "aria-label": "Result" },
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

/** @param {Table} table */
function headline({ view, team }) {
  const winner = view.winner ?? "";
  const values = { winner: winner === team ? "yours" : winner, team: capital(winner) };
  return say("mindwar/story:headline", values);
}

/** @param {Table} table */
function why({ view, houses: all }) {
  const { reason, houses, rules } = view;
  const { preset, limit: repeats } = rules;
  const winner = view.winner ?? "";
  const team = capital(winner);
  if (reason === "realm") {
    const united = Object.keys(REALMS).find((realm) =>
      REALMS[realm].every((house) => houses[house] === winner),
    );
    return say("mindwar/story:by-realm", { team, realm: capital(united ?? "") });
  }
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
