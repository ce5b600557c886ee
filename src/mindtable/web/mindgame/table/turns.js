/** Events gathered into turns, which is how a person thinks of the game. */

import { hitsAll } from "../cards/cards.js";

/** @import { GameEvent, View } from "../schema.js" */
/** @import { Table } from "./state.js" */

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

/** Whether a turn can reach many rivals, as a Being does. @param {Table} table @param {Turn} turn */
export const isWide = (table, { events: [first] }) =>
  first.type !== "attack" || hitsAll(table.card(first.card));

/** Whether a rival's turn did something to a seat. @param {Turn} turn @param {number | null} seat */
export function befell({ seat: mover, events }, seat) {
  const [first] = events;
  const touched = outcomesOf(events).some(
    (it) => it.owner === seat && it.count && !["skip", "miss"].includes(it.do),
  );
  return mover !== seat && (touched || ("target" in first && first.target === seat));
}

/** Whether a turn showed this seat cards that no pick laid out. @param {Table} table @param {Turn} turn */
export function showedYou({ view }, { seat, events }) {
  const last = events[events.length - 1];
  const finished = "done" in last ? last.done && last.card : true;
  const looked = outcomesOf([last]).some((it) => it.do === "see" && it.count && it.owner !== seat);
  return seat === view.seat && finished && looked;
}

/** The cards that a turn brought to its player's Hand, where they are known. @param {Turn} turn */
export function gainsOf({ events }) {
  return events.flatMap((event) => {
    if (event.type === "draw") return event.card ?? [];
    if (event.type === "meditate") return event.cards ?? [];
    if (event.type === "pickup") return (event.count === 1 && event.cards) || [];
    return outcomesOf([event]).flatMap(({ do: deed, owner, cards, by }) => {
      const drawn = deed === "draw" && owner === event.seat;
      return ((drawn || (["take", "hit", "keep"].includes(deed) && by === null)) && cards) || [];
    });
  });
}

/** @param {number} round */
export const roundName = (round) => (round ? `Round ${round}` : "Set-up");
