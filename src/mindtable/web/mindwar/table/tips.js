/** What a card, a House, a realm or a seat says of itself on a tap: only what your seat knows. */

import { h } from "../../shell/lib/draw.js";
import { capital, listed, plural } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { entry, explains } from "../../shell/ui/tips.js";
import {
  cardName,
  cardsOf,
  EIGHTS,
  houseName,
  houseOf,
  houseTitle,
  rankName,
  realmOf,
  teamOf,
} from "../cards/names.js";
import { crest, emblem, face, tile } from "../cards/pictures.js";

/** @import { Team } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table @param {string} card */
export function aboutCard(table, card) {
  const house = houseOf(card);
  return entry(
    face(card, { "aria-hidden": true }),
    cardName(card),
    `One of the six cards of ${houseTitle(house)}. No rank beats another.`,
    whereabouts(table, card),
  );
}

/** @param {Table} table @param {string} card */
function whereabouts(table, card) {
  const { hand, houses, phase } = table.view;
  const house = houseOf(card);
  if (houses[house]) return `It has left play. ${outcome(table, house)}`;
  if (phase === "over") return null;
  if (hand.includes(card)) {
    return `You hold it, so you may ask for the rest of its ${table.words.house}. An opponent who asks you for it takes it.`;
  }
  const places = table.places(card)?.map((seat) => table.nameOf(seat));
  return (
    places &&
    h("span", null, "Your notes place it with ", h("bdi", null, listed(places, " or ")), ".")
  );
}

/** Of a House that has left play. @param {Table} table @param {string} house */
export function outcome({ view }, house) {
  const owner = view.houses[house];
  return owner === "void"
    ? `${houseName(house)} is void: nobody won it.`
    : `${capital(owner)} has won ${houseName(house)}.`;
}

/** @param {Table} table @param {string} house */
function aboutHouse(table, house) {
  const { view } = table;
  const realm = realmOf(house);
  const members =
    house === EIGHTS
      ? "the four 8s and the two Jokers"
      : listed(cardsOf(house).map(rankName)).join("");
  const held = cardsOf(house).filter((card) => view.hand.includes(card)).length;
  const yours = held
    ? `You hold ${held === 6 ? "all six" : `${held}, so you may ask for the rest`}.`
    : "You hold none, so you cannot ask for its cards.";
  return entry(
    crest(house),
    houseTitle(house),
    `${realm ? `Six cards of the realm of ${capital(realm)}` : "A half-suit"}: ${members}.`,
    view.houses[house]
      ? outcome(table, house)
      : view.seat !== null && view.phase !== "over" && yours,
  );
}

/** Attributes for whatever shows a card. @param {Table} table @param {string} card */
export const cardTip = (table, card) => explains(() => aboutCard(table, card));

/** Attributes for whatever shows a House. @param {Table} table @param {string} house */
export const houseTip = (table, house) => explains(() => aboutHouse(table, house));

/** The head of a card's row in a grid. @param {Table} table @param {string} card */
export const cardLabel = (table, card) =>
  h("span", { class: "row", ...cardTip(table, card) }, tile(card), rankName(card));

/** @param {Table} table @param {Team} team */
export function aboutTeam(table, team) {
  const members = table.seats.flatMap((_, seat) =>
    teamOf(seat) === team ? table.nameOf(seat, "you") : [],
  );
  return entry(emblem(team), capital(team), ["The team of ", h("bdi", null, listed(members)), "."]);
}

/** @param {Table} table @param {number} seat */
export function aboutSeat(table, seat) {
  const { counts, turn, seat: mine } = table.view;
  const team = teamOf(seat);
  const { bot } = table.seats[seat];
  const role =
    mine === null || seat === mine
      ? `On the team of ${capital(team)}.`
      : team === table.team
        ? `Your partner in ${capital(team)}. Partners never ask each other for cards.`
        : `An opponent, of ${capital(team)}.`;
  const state = counts[seat]
    ? `${plural(counts[seat], "card")} in hand${seat === turn ? ", and on turn" : ""}.`
    : say("mindwar/rules:out", { declare: table.view.rules.declare });
  return entry(
    emblem(team),
    [h("bdi", null, table.nameOf(seat)), bot && ` · ${bot} bot`],
    role,
    state,
  );
}
