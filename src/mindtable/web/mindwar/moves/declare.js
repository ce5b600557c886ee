/** The sheets for a claim and for a Sneak Attack. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital, perCent } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { willFail } from "../../shell/screen/layout.js";
import { button, primary } from "../../shell/ui/controls.js";
import { sheet } from "../../shell/ui/sheet.js";
import { REALMS } from "../cards/decks.js";
import {
  cardName,
  cardsOf,
  houseName,
  houseOf,
  houseTitle,
  realmOf,
  teamOf,
} from "../cards/names.js";
import { crest, teamName } from "../cards/pictures.js";
import { houseTip, spread, whyWon } from "../table/tips.js";
import { flaw, knownHolders, likeliestNames, namingChance, namingGrid } from "./naming.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { LegalClaim, LegalSneak, OddsReport } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @typedef {"claim" | "sneak"} Type */

/** @param {Table} table @param {Type} type */
export function declarationSheet(table, type) {
  const { house } = table.draft;
  const legal = table.view.legal[type];
  if (!legal) return null;
  if (!house) return houseSheet(table, type, legal);
  return legal.targets ? namingSheet(table, type, house, legal.targets) : claimSheet(table, house);
}

/** @param {Table} table @param {Type} type @param {LegalClaim | LegalSneak} legal */
function houseSheet(table, type, { houses, targets = [] }) {
  const odds = table.odds.now();
  /** @param {string} house */
  const chanceOf = (house) =>
    targets.length
      ? ((odds && likeliestNames(odds, type, house)?.chance) ?? 0)
      : (odds?.claim[house] ?? 0);
  /** @param {string} house */
  function option(house) {
    const inPlay = houses.includes(house);
    const sure = inPlay && (type === "claim" ? table.isSureClaim(house) : table.isSureSneak(house));
    const held = cardsOf(house).filter((card) => table.view.hand.includes(card)).length;
    const note = inPlay
      ? say("mindwar/story:held-note", { held: sure ? "sure" : held })
      : table.fate(house);
    const chance = odds && inPlay && !sure && `${perCent(chanceOf(house))}% chance`;
    return button(
      [
        crest(house),
        h("span", null, houseName(house)),
        " ",
        h("small", null, note),
        " ",
        table.odds.offered && h("small", { class: "odds" }, chance),
      ],
      () => table.change({ house, holders: knownHolders(table, house, targets) }),
      {
        id: house,
        kind: classes("button", sure && "primary"),
        off: !inPlay && whyWon(table, house),
      },
    );
  }
  const { preset } = table.view.rules;
  return sheet(type, {
    title: say("mindwar/story:declare", { type, preset }),
    close: table.closeSheet,
    body: [
      h("p", null, table.gloss(say("mindwar/story:which-house", { type, preset }))),
      h("div", { class: "house-options" }, table.houses.map(option)),
    ],
  });
}

/** What a right and a wrong declaration would bring. @param {Table} table @param {string} house */
function stakes(table, house) {
  const { seat, houses, rules } = table.view;
  const realm = realmOf(house);
  /** @param {string} outcome */
  function line(outcome) {
    const side = teamOf((seat ?? 0) + (outcome === "right" ? 0 : 1));
    const unites = realm && REALMS[realm].every((it) => it === house || houses[it] === side);
    /** @param {Content} words */
    const when = (words) => h("b", { class: outcome === "right" ? "good" : "bad" }, words);
    const prize = { house: houseName(house), realm: unites ? capital(realm) : "none" };
    const values = { outcome, when, team: teamName(side), preset: rules.preset, ...prize };
    return h("li", null, table.gloss(rich("mindwar/story:stake", values)));
  }
  const mistakes = rules.wrong_split === "void" ? ["opponent", "name"] : ["wrong"];
  return h("ul", { class: "stakes" }, line("right"), mistakes.map(line));
}

/** A declaration still stands after asks that moved none of its cards. @param {Table} table @param {string} house */
const overtaken = (table, house) => (/** @type {any[]} */ events) => {
  if (events.some((event) => event.seat === table.view.seat)) return false;
  const rival = events.find((event) => event.house === house);
  const values = { house: houseName(house), type: rival?.type };
  if (rival) return say("mindwar/story:forestalled", { ...values, name: table.nameOf(rival.seat) });
  if (events.some((event) => event.hit && houseOf(event.card) === house))
    return say("mindwar/story:changed-hands", values);
  return events.every((event) => event.type === "ask");
};

/** @param {Table} table @param {string} label @param {{house: string, [field: string]: unknown}} move @param {string | false} [unfinished] */
function footer(table, label, move, unfinished) {
  const play = () => table.play(move, overtaken(table, move.house));
  return [
    button("Cancel", table.closeSheet, { id: "cancel" }),
    primary(label, play, { id: "confirm", off: unfinished || table.locked }),
  ];
}

/** It keeps its place while the odds are on their way. @param {Table} table @param {(odds: OddsReport) => Content} tell */
function oddsLine(table, tell) {
  const odds = table.odds.now();
  return (
    table.odds.offered &&
    h("p", { class: "odds", role: "status" }, odds ? tell(odds) : table.odds.excuse)
  );
}

/** Mind War's claim, which names nobody. @param {Table} table @param {string} house */
function claimSheet(table, house) {
  const lost = cardsOf(house).find((card) => ![null, table.team].includes(table.side(card)));
  return sheet("claim-house", {
    title: [crest(house, houseTip(table, house)), `Claim ${houseTitle(house)}?`],
    close: table.closeSheet,
    body: [
      spread(table, house),
      lost && willFail(say("mindwar/story:astray", { card: cardName(lost), side: "theirs" })),
      h("p", null, say("mindwar/story:claim-means")),
      oddsLine(table, (odds) =>
        rich("mindwar/story:claim-chance", { chance: perCent(odds.claim[house]) }),
      ),
      stakes(table, house),
    ],
    foot: footer(table, `We claim ${houseName(house)}`, { type: "claim", house }),
  });
}

/** @param {Table} table @param {Type} type @param {string} house @param {number[]} targets */
function namingSheet(table, type, house, targets) {
  const { holders = {} } = table.draft;
  const unnamed = cardsOf(house).filter((card) => !(card in holders));
  const doomed = flaw(table, house, targets);
  const values = { type, house: houseName(house), unnamed: unnamed.length };
  const cards = unnamed.map(cardName).join(", ");
  const unfinished = unnamed.length > 0 && say("mindwar/story:still-open", { cards });
  return sheet(`${type}-house`, {
    title: [crest(house, houseTip(table, house)), say("mindwar/story:naming-title", values)],
    close: table.closeSheet,
    body: [
      doomed && willFail(doomed),
      namingGrid(table, house, targets),
      oddsLine(table, (odds) => namingChance(table, type, house, odds)),
      stakes(table, house),
    ],
    foot: footer(
      table,
      say("mindwar/story:confirm-names", values),
      { type, house, holders },
      unfinished,
    ),
  });
}
