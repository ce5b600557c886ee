/** The sheets for a claim and for a Sneak Attack. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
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
import { crest, face } from "../cards/pictures.js";
import { perCent } from "../notes/odds.js";
import { teamName } from "../table/sentences.js";
import { cardTip, houseTip } from "../table/tips.js";
import { flaw, knownHolders, likeliestNames, namingChance, namingGrid } from "./naming.js";
import { whyWon } from "./reasons.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { LegalClaim, LegalSneak, OddsReport, Team } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @typedef {"claim" | "sneak"} Type */

const SNEAK_INTRO =
  "Which House do your opponents hold whole? You must name the holder of each card.";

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
    const note = !inPlay
      ? table.fate(house)
      : sure
        ? "certain"
        : held
          ? `you hold ${held}`
          : "\u00a0";
    return button(
      [
        crest(house),
        h("span", null, houseName(house)),
        " ",
        h("small", null, note),
        " ",
        table.odds.offered &&
          h(
            "small",
            { class: "odds" },
            odds && inPlay && !sure && `${perCent(chanceOf(house))}% chance`,
          ),
      ],
      () => table.change({ house, holders: knownHolders(table, house, targets) }),
      {
        id: house,
        kind: classes("button", sure && "primary"),
        off: !inPlay && whyWon(table, house),
      },
    );
  }
  return sheet(type, {
    title: type === "claim" ? `Claim a ${table.words.house}` : "Sneak Attack",
    close: table.closeSheet,
    body: [
      h("p", null, table.gloss(type === "claim" ? table.words.claimIntro : SNEAK_INTRO)),
      h("div", { class: "house-options" }, table.houses.map(option)),
    ],
  });
}

/** What a right and a wrong declaration would bring. @param {Table} table @param {string} house */
function stakes(table, house) {
  const { seat, houses, rules } = table.view;
  const [us, them] = [0, 1].map((step) => teamOf((seat ?? 0) + step));
  const realm = realmOf(house);
  /** @param {Team} team @param {string} otherwise */
  function result(team, otherwise = ".") {
    const unites = realm && REALMS[realm].every((it) => it === house || houses[it] === team);
    const sequel = unites
      ? h("b", null, `, unites ${capital(realm)} and wins the game.`)
      : otherwise;
    return [teamName(team), ` wins ${houseName(house)}`, sequel];
  }
  /** @param {string} tone @param {string} when @param {Content} then */
  const line = (tone, when, then) => h("li", null, h("b", { class: tone }, `${when}: `), then);
  return h(
    "ul",
    { class: "stakes" },
    line("good", "If right", result(us)),
    rules.wrong_split === "void"
      ? [
          line("bad", "If an opponent has one", [teamName(them), " wins it."]),
          line("bad", "If only a name is wrong", table.gloss("it is void.")),
        ]
      : line("bad", "If wrong", result(them, table.words.afterWrong)),
  );
}

/** A declaration still stands after asks that moved none of its cards. @param {Table} table @param {string} house */
const overtaken = (table, house) => (/** @type {any[]} */ events) => {
  if (events.some((event) => event.seat === table.view.seat)) return false;
  const rival = events.find((event) => event.house === house);
  const deed = rival?.type === "sneak" ? "attacked" : "claimed";
  if (rival) return `${table.nameOf(rival.seat)} ${deed} ${houseName(house)} just before you.`;
  if (events.some((event) => event.hit && houseOf(event.card) === house))
    return `A card of ${houseName(house)} has just changed hands, so your move was not made.`;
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

/** It keeps its place while the odds are on their way. @param {Table} table @param {(odds: OddsReport) => Content} say */
function oddsLine(table, say) {
  const odds = table.odds.now();
  return (
    table.odds.offered &&
    h("p", { class: "odds", role: "status" }, odds ? say(odds) : table.odds.excuse)
  );
}

/** Mind War's claim, which names nobody. @param {Table} table @param {string} house */
function claimSheet(table, house) {
  const cards = cardsOf(house);
  const lost = cards.find((card) => ![null, table.team].includes(table.side(card)));
  /** @param {string} card */
  function place(card) {
    const holder = table.holder(card);
    const side = table.side(card);
    const where = holder !== null ? table.who(holder) : side ? teamName(side) : "?";
    const kind = classes(side !== table.team && "unsure");
    return h("li", { class: kind }, face(card, cardTip(table, card)), where);
  }
  return sheet("claim-house", {
    title: [crest(house, houseTip(table, house)), `Claim ${houseTitle(house)}?`],
    close: table.closeSheet,
    body: [
      h("ul", { class: "spread" }, cards.map(place)),
      lost && willFail(`Your notes place the ${cardName(lost)} with an opponent.`),
      h("p", null, "You are saying that you and your teammates hold all six."),
      oddsLine(table, (odds) => [
        "Chance that you do: ",
        h("b", null, `${perCent(odds.claim[house])}%`),
        ".",
      ]),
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
  const [title, deed] = type === "claim" ? ["Claim", "We claim"] : ["Sneak Attack on", "Attack"];
  return sheet(`${type}-house`, {
    title: [crest(house, houseTip(table, house)), `${title} ${houseName(house)}`],
    close: table.closeSheet,
    body: [
      doomed && willFail(doomed),
      namingGrid(table, house, targets),
      oddsLine(table, (odds) => namingChance(table, type, house, odds)),
      stakes(table, house),
    ],
    foot: footer(
      table,
      unnamed.length ? `Name ${unnamed.length} more` : `${deed} ${houseName(house)}`,
      { type, house, holders },
      unnamed.length > 0 &&
        `Name a holder for every card first. Still open: ${unnamed.map(cardName).join(", ")}.`,
    ),
  });
}
