/** Each event as beats: an ask goes out and is answered, and a declaration turns its cards one by one. */

import { cardsOf, houseOf, teamOf } from "../cards/names.js";
import { art } from "../cards/pictures.js";

/** @import { Beat as PlainBeat } from "../../shell/screen/beats.js" */
/** @import { AskEvent, ClaimEvent, SneakEvent, View } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** `turned` is the cards of a declaration that are face up. @typedef {PlainBeat & {step: "lead" | "ask" | "answer" | "declare" | "turn" | "verdict" | "award", turned?: string[]}} Beat */
/** @typedef {ClaimEvent | SneakEvent} Declaration */

/** A replay's open hand stands in for its seat. @param {number} seat */
const seatOf = (seat) => `#seat-${seat}, #holder-${seat}`;

/** @param {Table} table @param {number} seat @param {string} card */
const handOf = ({ view }, seat, card) =>
  seat === view.seat ? `${seatOf(seat)}, #hand-${houseOf(card)}` : seatOf(seat);

/** @param {Table} table @param {number} place @returns {Beat[]} */
export function beatsOf(table, place) {
  const event = table.view.events[place];
  if (event.type === "ask") return asking(table, event, Boolean(table.quietRun(place)));
  if (event.type !== "lead") return declaring(table, event);
  const src = art(`coin-${teamOf(event.target)}`);
  const flights = [{ src, from: seatOf(event.seat), to: seatOf(event.target) }];
  return [{ step: "lead", ms: 600, flights: event.seat === event.target ? [] : flights }];
}

/** @param {Table} table @param {AskEvent} event @param {boolean} quiet @returns {Beat[]} */
function asking(table, { seat, target, card, hit }, quiet) {
  const src = art(card);
  const out = { src, from: seatOf(seat), to: seatOf(target), kind: "wished" };
  const back = { src, from: handOf(table, target, card), to: handOf(table, seat, card) };
  return [
    { step: "ask", ms: quiet ? 120 : 430, sound: !quiet && "card", flights: quiet ? [] : [out] },
    {
      step: "answer",
      ms: quiet ? 120 : 560,
      sound: !quiet && (hit ? "hit" : "miss"),
      distant: table.view.seat !== seat && table.view.seat !== target,
      flights: hit ? [back] : [],
    },
  ];
}

/** Whether a card lay where it was said to. @param {Declaration} event @param {string} card */
export const isRight = ({ seat, holders, revealed }, card) =>
  holders ? holders[card] === revealed[card] : teamOf(revealed[card]) === teamOf(seat);

/** @param {Table} table @param {Declaration} event @returns {Beat[]} */
function declaring(table, event) {
  const { seat, house, winner, revealed } = event;
  // A wrong card comes last, so that the outcome stays open.
  const turned = [...cardsOf(house)].sort(
    (a, b) => Number(isRight(event, b)) - Number(isRight(event, a)),
  );
  /** @param {string} card @param {number} n @returns {Beat} */
  const turn = (card, n) => ({
    step: "turn",
    buildUp: true,
    ms: n === turned.length - 1 ? 480 : 320,
    turned: turned.slice(0, n + 1),
    sound: "card",
    flights: [
      {
        src: art("back"),
        from: handOf(table, revealed[card], card),
        to: `.middle .of-${card}`,
        kind: "unturned",
      },
    ],
  });
  const award = { src: art(`crest-${house}`), from: ".middle .deed", to: `#house-${house}` };
  /** @type {Beat[]} */
  const beats = [
    { step: "declare", buildUp: true, ms: 550, turned: [], sound: "declaration" },
    ...turned.map(turn),
    { step: "verdict", ms: 700, turned, sound: winner === teamOf(seat) ? "triumph" : "fall" },
    { step: "award", ms: 550, turned, flights: [award] },
  ];
  return beats.map((beat) => ({ ...beat, great: true }));
}

/** @param {Table} table @param {(Beat & {place: number})[]} beats @returns {View} */
export function before({ view }, beats) {
  const [counts, houses, hand] = [[...view.counts], { ...view.houses }, new Set(view.hand)];
  /** @param {string} card @param {number} seat */
  function giveBack(card, seat) {
    counts[seat]++;
    if (seat === view.seat) hand.add(card);
    else hand.delete(card);
  }
  for (const { place, step, turned = [] } of [...beats].reverse()) {
    const event = view.events[place];
    if (step === "answer" && event.type === "ask" && event.hit) {
      counts[event.seat]--;
      giveBack(event.card, event.target);
    } else if ("house" in event) {
      const card = turned[turned.length - 1];
      if (step === "turn") giveBack(card, event.revealed[card]);
      delete houses[event.house];
    }
  }
  const [{ place }] = beats;
  const then = { events: view.events.slice(0, place), turn: turnBefore(view, place) };
  const phase = view.events[place].type === "lead" ? "lead" : "play";
  return { ...view, ...then, counts, houses, hand: [...hand], phase, winner: null };
}

/** Where claims may come at any time, one says nothing of whose turn it was. @param {View} view @param {number} place */
function turnBefore({ events, rules }, place) {
  const { type, seat } = events[place];
  if (type !== "claim" || rules.declare !== "any-time") return seat;
  const [last] = events
    .slice(0, place)
    .flatMap((it) => ("target" in it ? it : []))
    .reverse();
  return "hit" in last && last.hit ? last.seat : last.target;
}

/** The beat that is playing or, at rest, the last one or a clue's. There is none before the first move. @param {Table} table */
export function moment(table) {
  const { events } = table.view;
  const place = (table.counsel?.clue ?? events.length) - 1;
  const beat =
    table.beats.current ?? (place >= 0 && { ...beatsOf(table, place).slice(-1)[0], place });
  return beat ? { ...beat, event: events[beat.place] } : null;
}

/** @typedef {NonNullable<ReturnType<typeof moment>>} Moment */
