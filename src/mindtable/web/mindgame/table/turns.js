/** Events gathered into turns, which is how a person thinks of the game. */

/** @import { GameEvent, View } from "../schema.js" */

/**
 * @typedef {object} Turn
 * @property {number} number its place among the turns
 * @property {number} start its first event's place among the events
 * @property {number} round 0 in set-up
 * @property {number} seat
 * @property {GameEvent[]} events
 */

const SET_UP_LAPS = 2;

/** Nobody has two turns running, so a new seat means a new turn. @param {View} view */
export function turnsOf({ events, players }) {
  /** @type {Turn[]} */
  const turns = [];
  events.forEach((event, start) => {
    const number = turns.length;
    if (turns[number - 1]?.seat === event.seat) turns[number - 1].events.push(event);
    else {
      const round = Math.max(0, Math.floor(number / players) + 1 - SET_UP_LAPS);
      turns.push({ number, start, round, seat: event.seat, events: [event] });
    }
  });
  return turns;
}

/** @param {GameEvent[]} events */
export const outcomesOf = (events) =>
  events.flatMap((event) => ("outcomes" in event ? event.outcomes : []));

/** The cards that a turn brought to its player's Hand, where they are known. @param {Turn} turn */
export function gainsOf({ events }) {
  return events.flatMap((event) => {
    if (event.type === "draw") return event.card ?? [];
    if (event.type === "meditate") return event.cards ?? [];
    if (event.type === "pickup") return (event.count === 1 && event.cards) || [];
    return outcomesOf([event]).flatMap(
      (outcome) => (["take", "keep"].includes(outcome.do) && outcome.cards) || [],
    );
  });
}

/** @param {number} round */
export const roundName = (round) => (round ? `Round ${round}` : "Set-up");
