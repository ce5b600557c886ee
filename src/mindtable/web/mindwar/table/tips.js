/** What a card, a House, a realm or a seat says of itself on a tap: only what your seat knows. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital, listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { entry, explains } from "../../shell/ui/tips.js";
import { REALMS, TEAMS } from "../cards/decks.js";
import {
  cardName,
  cardsOf,
  houseName,
  houseOf,
  houseTitle,
  rankName,
  realmOf,
  teamOf,
} from "../cards/names.js";
import { crest, emblem, face, teamName, tile } from "../cards/pictures.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Team } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table @param {string} card */
function aboutCard(table, card) {
  const about = say("mindwar/story:about-card", { house: houseTitle(houseOf(card)) });
  const picture = face(card, { "aria-hidden": true });
  return entry(picture, cardName(card), about, whereabouts(table, card));
}

/** @param {Table} table @param {string} card */
function whereabouts(table, card) {
  const { hand, houses, phase, rules } = table.view;
  const house = houseOf(card);
  if (houses[house]) return say("mindwar/story:left-play", fate(table, house));
  if (phase === "over") return null;
  if (hand.includes(card)) return say("mindwar/story:you-hold", { preset: rules.preset });
  const places = table.places(card)?.map((seat) => table.nameOf(seat));
  const names = places && h("bdi", null, listed(places, " or "));
  return names && h("span", null, rich("mindwar/story:placed-with", { names }));
}

/** Of a House that has left play, as a message's values. @param {Table} table @param {string} house */
function fate({ view }, house) {
  const owner = view.houses[house];
  return { owner, house: houseName(house), team: capital(owner) };
}

/** @param {Table} table @param {string} house */
export const whyWon = (table, house) => say("mindwar/story:out-of-play", fate(table, house));

/** A realm, or the low or high half-suits. @param {Table} table @param {string} row */
export function aboutRow({ view }, row) {
  if (!REALMS[row])
    return entry(null, capital(row), say("mindwar/story:about-half", { half: row }));
  const owners = REALMS[row].map((house) => view.houses[house]);
  const [dawn, dusk] = TEAMS.map((team) => owners.filter((it) => it === team).length);
  const about = say("mindwar/story:about-realm", {
    houses: listed(REALMS[row].map(capital)).join(""),
  });
  const title = say("mindwar/story:realm-title", { realm: capital(row) });
  return entry(null, title, about, say("mindwar/story:realm-score", { dawn, dusk }));
}

/** @param {Table} table @param {string} house */
export function aboutHouse(table, house) {
  const { view } = table;
  const ranks = listed(cardsOf(house).map(rankName)).join("");
  const kind = realmOf(house) ? "house" : house;
  const held = cardsOf(house).filter((card) => view.hand.includes(card)).length;
  const state = view.houses[house]
    ? say("mindwar/story:outcome", fate(table, house))
    : view.seat !== null && view.phase !== "over" && say("mindwar/story:held-of-house", { held });
  const about = say("mindwar/story:about-house", {
    kind,
    ranks,
    realm: capital(realmOf(house) ?? ""),
  });
  const cards = !view.houses[house] && view.phase !== "over" && spread(table, house);
  return [entry(crest(house), houseTitle(house), about, state), cards];
}

/** Its six cards, each with where you know it to be. @param {Table} table @param {string} house */
export function spread(table, house) {
  /** @param {string} card */
  function place(card) {
    const [holder, side] = [table.holder(card), table.side(card)];
    const where = holder !== null ? table.who(holder) : side ? teamName(side) : "?";
    const kind = classes((!side || side !== table.team) && "unsure");
    return h("li", { class: kind }, face(card, cardTip(table, card)), where);
  }
  return h("ul", { class: "spread" }, cardsOf(house).map(place));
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

/** @param {Table} table @param {number} seat @param {Content} marks */
export function aboutSeat(table, seat, marks) {
  const { counts, turn, seat: mine } = table.view;
  const team = teamOf(seat);
  const { bot } = table.seats[seat];
  const side =
    mine === null || seat === mine ? "own" : team === table.team ? "partner" : "opponent";
  const role = say("mindwar/story:role", { side, team: capital(team) });
  const state = counts[seat]
    ? say("mindwar/story:hand-size", {
        cards: counts[seat],
        turn: seat === turn ? "theirs" : "other",
      })
    : say("mindwar/rules:out", { declare: table.view.rules.declare });
  const title = [h("bdi", null, table.nameOf(seat)), bot && ` · ${bot} bot`];
  return [entry(emblem(team), title, role, state), marks];
}
