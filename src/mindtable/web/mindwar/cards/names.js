/** The names of both decks. No name is in both, so a card's id says which it is from. */

import { capital } from "../../shell/lib/text.js";
import { HOUSE_CARDS, REALMS, TEAMS } from "./decks.js";

const NUMBERS = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"];
export const EIGHTS = "eights";

const HOUSE_OF = Object.fromEntries(
  Object.entries(HOUSE_CARDS).flatMap(([house, cards]) => cards.map((card) => [card, house])),
);

/** @param {number} seat */
export const teamOf = (seat) => TEAMS[seat % 2];

/** @param {string} house */
export const realmOf = (house) => Object.keys(REALMS).find((it) => REALMS[it].includes(house));

/** @param {string} house */
export const cardsOf = (house) => HOUSE_CARDS[house];

/** @param {string} card */
export const houseOf = (card) => HOUSE_OF[card];

/** Whether it is from an ordinary deck, of suits and Jokers. @param {string} card */
export const isOrdinary = (card) => !realmOf(houseOf(card));

/** `Ruby`, or `Low Clubs`. @param {string} house */
export const houseName = (house) => house.split("-").map(capital).join(" ");

/** `House Ruby`, or `Low Clubs`. @param {string} house */
export const houseTitle = (house) => `${realmOf(house) ? "House " : ""}${houseName(house)}`;

/** `Ruby Dragon`, or `Ace of Spades`. @param {string} card */
export function cardName(card) {
  const parts = card.split("-");
  return parts.map(capital).join(isOrdinary(card) && parts[1] !== "joker" ? " of " : " ");
}

/** What tells a card from the others of its House. @param {string} card */
export function rankName(card) {
  if (houseOf(card) === EIGHTS) return cardName(card);
  const rank = card.split("-")[isOrdinary(card) ? 0 : 1];
  return NUMBERS[Number(rank) - 2] ?? capital(rank);
}
