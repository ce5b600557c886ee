/** What a card, a House, a realm or a seat says of itself on a tap: only what your seat knows. */

import { capital, h, plural } from "../shell/draw.js";
import { entry } from "../shell/tips.js";
import {
  cardName,
  cardsOf,
  crest,
  emblem,
  face,
  houseOf,
  RANKS,
  REALMS,
  realmOf,
  TEAMS,
  teamOf,
} from "./cards.js";

/** @typedef {import("./table.js").Table} Table */

/** "a, b and c". @param {string[]} words */
const listed = (words, last = "and") =>
  words.length > 1
    ? `${words.slice(0, -1).join(", ")} ${last} ${words[words.length - 1]}`
    : words[0];

/** @param {Table} table @param {string} card */
export function aboutCard(table, card) {
  const house = houseOf(card);
  return entry(
    face(card, { "aria-hidden": true }),
    cardName(card),
    `One of the six cards of House ${capital(house)}. No rank beats another.`,
    whereabouts(table, card),
  );
}

/** @param {Table} table @param {string} card */
function whereabouts(table, card) {
  const { hand, houses, phase } = table.view;
  const house = houseOf(card);
  if (houses[house]) return `It left play when ${capital(houses[house])} won the House.`;
  if (phase === "over") return null;
  if (hand.includes(card)) {
    return "You hold it, so you may ask for the rest of its House. An opponent who asks you for it takes it.";
  }
  const places = table.places(card)?.map((seat) => table.nameOf(seat));
  return (
    places &&
    h("span", null, "Your notes place it with ", h("bdi", null, listed(places, "or")), ".")
  );
}

/** @param {Table} table @param {string} house */
export function aboutHouse({ view }, house) {
  const held = cardsOf(house).filter((card) => view.hand.includes(card)).length;
  const yours = held
    ? `You hold ${held === 6 ? "all six" : `${held}, so you may ask for the rest`}.`
    : "You hold none, so you cannot ask for its cards.";
  const owner = view.houses[house];
  return entry(
    crest(house),
    `House ${capital(house)}`,
    `Six cards of the realm of ${capital(realmOf(house))}: ${listed(RANKS.map(capital))}.`,
    owner ? `${capital(owner)} has won it.` : view.seat !== null && view.phase !== "over" && yours,
  );
}

/** @param {Table} table @param {string} realm */
export function aboutRealm({ view }, realm) {
  const houses = REALMS[realm];
  const scores = TEAMS.map(
    (team) => `${capital(team)} has ${houses.filter((it) => view.houses[it] === team).length}`,
  );
  return entry(
    null,
    `The realm of ${capital(realm)}`,
    `${listed(houses.map(capital))}. A team that wins all four wins the game at once.`,
    `${listed(scores)}.`,
  );
}

/** @param {Table} table @param {import("./types.js").Team} team */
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
    : "Out of cards: cannot ask, be asked or claim.";
  return entry(
    emblem(team),
    [h("bdi", null, table.nameOf(seat)), bot && ` · ${bot} bot`],
    role,
    state,
  );
}
