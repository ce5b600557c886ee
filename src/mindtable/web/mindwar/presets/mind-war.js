/** Mind War itself: eight Houses in two realms, and Sneak Attacks. */

import { capital, listed } from "../../shell/lib/text.js";
import { REALMS, TEAMS } from "../cards/decks.js";
import { houseName } from "../cards/names.js";
import { fan } from "../cards/pictures.js";
import { options } from "../lobby/options.js";
import { askCloses } from "../moves/reasons.js";
import { figures } from "../rules/figures.js";
import { summary } from "../rules/summary.js";
import { terms } from "../rules/terms.js";

/** @import { Preset } from "./index.js" */

/** @type {Preset} */
export const mindWar = {
  pages: {
    tagline:
      "Two teams ask for cards, remember every answer, then claim or steal the eight Houses.",
    cover: () =>
      fan(["sapphire-wizard", "gold-king", "ruby-dragon", "emerald-queen", "silver-prince"]),
    options,
    ruleSets: [],
    figures,
    summary,
    terms,
  },
  look: "",
  rows: REALMS,
  hasSneaks: true,
  claimsNameHolders: false,
  words: {
    house: "House",
    declaration: "declaration",
    row: (realm) => `Realm of ${capital(realm)}`,
    inHand: houseName,
    aboutRow(realm, view) {
      const houses = REALMS[realm];
      const scores = TEAMS.map(
        (team) => `${capital(team)} has ${houses.filter((it) => view.houses[it] === team).length}`,
      );
      return [
        `The realm of ${capital(realm)}`,
        `${listed(houses.map(capital)).join("")}. A team that wins all four wins the game at once.`,
        `${scores.join(" and ")}.`,
      ];
    },
    mayDeclare(view) {
      if (!view.legal.claim) return "Claims and Sneak Attacks wait for your next turn’s start.";
      return askCloses(view)
        ? "Sure of a whole House? Claim it before you ask."
        : "You may also claim or attack now.";
    },
    claimIntro: "Which House does your team hold whole? You need not say who holds what.",
    afterWrong: ", and your turn ends.",
    allWon: "All eight Houses are won, and neither team has a whole realm.",
  },
};
