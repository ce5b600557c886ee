/** An event's facts as beats, and the table as it stood before them. */

import { photoAddress } from "../../shell/lib/sets.js";
import { hasLoaded } from "../../shell/screen/motion.js";
import { aimOf, art, without } from "../cards/cards.js";
import { CLASHING } from "../rules/terms.js";
import { carries, concerns, isDiscount, lapOf } from "./turns.js";

/** @import { Beat as Timed } from "../../shell/screen/beats.js" */
/** @import { Flight } from "../../shell/screen/motion.js" */
/** @import { Fact, GameEvent, View } from "../schema.js" */
/** @import { Table } from "./state.js" */
/** @import { Turn } from "./turns.js" */

/**
 * Its `facts` take effect as it ends. It is the `step`th of its event, and in that `turn`.
 * `turned` is how many Affinities a Revelation has shown, until its verdict.
 * @typedef {Timed & {facts: Fact[], turned?: number}} Plan
 * @typedef {Plan & {event: GameEvent, place: number, step: number, turn: number}} Beat
 */

/** A turn as far as it has been played on screen. @typedef {Turn & {played: Beat[], facts: Fact[]}} Watched */

/** They fit within the bots' pauses: see bots/pace.py. */
const MS = { quiet: 230, own: 450, play: 750, name: 330, effect: 550, great: 900, turning: 2700 };
const MOST_FLIGHTS = 7;

/** @param {Table} table @param {number} place @returns {Beat[]} */
export function beatsOf(table, place) {
  const event = table.view.events[place];
  /** @param {Turn} turn */
  function within(turn) {
    const parts = turn.parts.filter((it) => it.event === event);
    const groups = grouped(nameByName(parts.flatMap((it) => it.fact ?? [])));
    const plans = (groups.length ? groups : [[]]).flatMap((facts) => plan(table, event, facts));
    return plans.map((it) => ({ ...it, event, place, turn: turn.number }));
  }
  return table.memo(`beats ${place}`, [event], () =>
    table.turns
      .filter(({ start, end }) => start <= place && place < end)
      .flatMap(within)
      .map((beat, step) => ({ ...beat, step })),
  );
}

/** @param {Fact | undefined} it */
const isAnswer = (it) => it?.fact === "lacked" || (it?.fact === "moved" && it.do === "hit");

/** With each name followed by its own hits and misses. @param {Fact[]} facts @returns {Fact[]} */
function nameByName(facts) {
  const at = facts.findIndex((it) => it.fact === "named" && it.cards.length > 1);
  if (at < 0) return facts;
  let end = at + 1;
  while (isAnswer(facts[end])) end++;
  const said = /** @type {(Fact & {cards: string[]})[]} */ (facts.slice(at, end));
  const singly = said[0].cards.flatMap((name) =>
    said
      .filter((it) => it.cards.includes(name))
      .map((it) => ({ ...it, cards: [name], ...("count" in it && { count: 1 }) })),
  );
  return [...facts.slice(0, at), ...singly, ...nameByName(facts.slice(end))];
}

/** Facts of one sort happen at once. An Attack goes home with its last effect. @param {Fact[]} facts */
function grouped(facts) {
  /** @param {Fact} it */
  const sort = (it) =>
    isAnswer(it) ||
    (it.cause || it.fact === "turn" ? `${it.fact} ${"do" in it && it.do}` : `${isDiscount(it)}`);
  /** @type {Fact[][]} */
  const groups = [];
  for (const fact of facts) {
    const last = groups[groups.length - 1];
    if (last && (sort(last[0]) === sort(fact) || ("from" in fact && fact.from === "play")))
      last.push(fact);
    else groups.push([fact]);
  }
  return groups;
}

/** @param {Table} table @param {GameEvent} event @param {Fact[]} facts @returns {Plan[]} */
function plan(table, event, facts) {
  const [first] = facts;
  const flights = facts.flatMap((it) => flightsOf(table, event, it)).slice(0, MOST_FLIGHTS);
  if (first?.fact === "named") return [{ facts, ms: MS.name }];
  if (first?.cause || first?.fact === "turn") {
    const { seat } = table.view;
    const ms = MS.effect + 50 * flights.length;
    return [
      {
        facts,
        flights,
        ms,
        distant: seat !== event.seat && !facts.some((it) => concerns(it, seat)),
        sound: first.fact === "seen" ? "card" : facts.some(carries) ? "hit" : "miss",
      },
    ];
  }
  if (event.type === "reveal") {
    const ms = Math.min(MS.effect, MS.turning / event.held);
    /** @type {Plan[]} */
    const turning = Array.from({ length: event.held + 1 }, (_, turned) => ({
      facts: [],
      great: true,
      buildUp: true,
      turned,
      ms: turned ? ms : MS.great,
      sound: turned ? "card" : "threat",
    }));
    return [
      ...turning,
      { facts, great: true, ms: MS.great, sound: event.won ? "triumph" : "fall" },
    ];
  }
  const isFelt = event.seat === table.view.seat || facts.some((it) => "cards" in it && it.cards);
  const ms = "pay" in event && !isDiscount(first) ? MS.play : isFelt ? MS.own : MS.quiet;
  return [{ facts, flights, ms, sound: flights.length > 0 && "card" }];
}

/** Whom a card is played on. @param {Table} table @param {{seat: number, card: string, target: number}} move */
export const targetsOf = (table, { seat, card, target }) =>
  aimOf(table.card(card)) === "all"
    ? table.seats.map((_, step) => (seat + step) % table.seats.length).slice(1)
    : [target];

/** A flight is too short to wait for a picture. @param {{emblem: string, photo?: string}} card */
const inFlight = ({ emblem, photo }) =>
  photo && hasLoaded(photoAddress(photo)) ? photoAddress(photo) : art(emblem);

/** A card that this seat was not shown flies face down. @param {Table} table @param {GameEvent} event @param {Fact} fact @returns {Flight[]} */
function flightsOf(table, event, fact) {
  /** @param {number | null} seat @param {string} [pile] */
  function place(seat, pile) {
    if (seat === null) return `#mg-${pile}-stack`;
    const isLaidOut = seat === table.view.seat && (pile === "hand" || pile === "memory");
    return isLaidOut ? `#mg-${pile}` : `#seat-${seat}`;
  }
  /** @param {string | undefined} card @param {string} from @param {string} to */
  const flight = (card, from, to) => ({
    src: card ? inFlight(table.card(card)) : art("back"),
    kind: "mg-flying",
    from,
    to,
  });
  if (fact.fact === "guarded" && fact.how === "reflect" && event.type === "attack")
    return [flight(event.card, place(fact.owner), place(event.seat))];
  if (fact.fact !== "moved" || fact.from === "play") return [];
  const from = place(fact.owner, fact.from);
  if (fact.to === "play" && event.type === "attack")
    return targetsOf(table, event)
      .filter((seat) => seat !== event.seat)
      .map((seat) => flight(event.card, place(event.seat), place(seat)));
  return Array.from({ length: fact.count }, (_, n) => {
    const stack = n < (fact.chi ?? 0) ? "chi" : "inspiration";
    return flight(
      fact.cards?.[n],
      from,
      place(fact.receiver, fact.to === "stack" ? stack : fact.to),
    );
  }).filter((it) => it.to !== from);
}

/** The view before some beats, which are its last. @param {Table} table @param {Beat[]} beats @returns {View} */
export function before(table, beats) {
  const { view } = table;
  const counts = { hand: [...view.hand_counts], memory: [...view.memory_counts] };
  const stacks = { chi: view.chi_count, inspiration: view.inspiration_count };
  const own = { hand: view.hand, memory: view.memory };
  // Lists, since half-way through a swap one seat has two.
  const beings = view.beings.map((being) => (being ? [being] : []));
  /** @param {number | null} seat @param {string} pile @param {number} change @param {(held: string[]) => string[]} edit */
  function undo(seat, pile, change, edit) {
    if (pile === "chi" || pile === "inspiration") stacks[pile] += change;
    if (seat !== null && pile === "being") beings[seat] = edit(beings[seat]);
    if (seat === null || (pile !== "hand" && pile !== "memory")) return;
    counts[pile][seat] += change;
    if (seat === view.seat) own[pile] = edit(own[pile]);
  }
  for (const fact of beats.flatMap((it) => it.facts).reverse()) {
    if (fact.fact !== "moved") continue;
    const { count, chi = 0, top } = fact;
    const cards = fact.cards ?? [];
    stacks.chi -= chi;
    undo(fact.receiver, fact.to === "stack" ? "inspiration" : fact.to, chi - count, (held) =>
      top ? without(held, cards) : without([...held].reverse(), cards).reverse(),
    );
    undo(fact.owner, fact.from, count, (held) => [...cards, ...held]);
  }
  const order = [...table.cards.keys()];
  const mind = [...own.hand, ...own.memory];
  const [{ event, turn, place }] = beats;
  // These have no facts to undo, so they wait for the event's last beat.
  const { owed, needs, face_up } =
    table.rested?.view.events.length === place ? table.rested.view : view;
  return {
    ...view,
    owed,
    needs,
    face_up,
    phase: view.phase === "over" ? "turn" : view.phase,
    winner: null,
    turn: event.type === "pick" ? event.seat : table.turns[turn].seat,
    mover: table.turns[turn].seat,
    hand_counts: counts.hand,
    memory_counts: counts.memory,
    chi_count: stacks.chi,
    inspiration_count: stacks.inspiration,
    beings: beings.map(([being]) => being ?? null),
    hand: [...own.hand].sort((a, b) => order.indexOf(a) - order.indexOf(b)),
    memory: own.memory,
    held: table.affinities(mind).length,
    clash: view.clash && CLASHING.every((id) => mind.includes(id)),
  };
}

/** The beats of some events, up to and with the one that is playing. @param {Table} table @param {number} start @param {number} end */
export function begun(table, start, end) {
  const { place = Infinity, step = 0 } = table.beats.current ?? {};
  return Array.from({ length: Math.min(end, place + 1) - start })
    .flatMap((_, n) => beatsOf(table, start + n))
    .filter((it) => it.place < place || it.step <= step);
}

/** Each player's latest turn. A puzzle's clues stand for those before it. @param {Table} table @returns {Watched[]} */
export function watchedLap(table) {
  const { turns, view, beats, page } = table;
  const { current } = beats;
  return table.memo("lap", [view, current], () =>
    lapOf(turns, view.players, current && current.turn + 1)
      .filter((turn) => !page.aside || turn.end > beats.missed)
      .map((turn) => watched(table, turn)),
  );
}

/** @param {Table} table @param {Turn} turn @returns {Watched} */
export function watched(table, turn) {
  const played = begun(table, turn.start, turn.end).filter((it) => it.turn === turn.number);
  const move = played.some((it) => it.event === turn.move) ? turn.move : undefined;
  return { ...turn, move, played, facts: played.flatMap((it) => it.facts) };
}
