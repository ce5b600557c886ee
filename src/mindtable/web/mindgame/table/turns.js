/** Facts gathered into turns, which is how a person thinks of the game. */

/** @import { Fact, GameEvent, Moved, View } from "../schema.js" */

/** A move, or else one of the facts that it brought about. @typedef {{event: GameEvent, fact?: Fact}} Part */

/**
 * @typedef {object} Turn
 * @property {number} number its place among the turns
 * @property {number} start its first event's place among the events
 * @property {number} end the place after its last event
 * @property {number} round 0 in set-up
 * @property {number} seat
 * @property {Part[]} parts
 * @property {GameEvent} [move] what its player set out to do. A Being may act before that.
 * @property {boolean} [open] whether it is still being played
 */

/** Those in which anything has happened. A skipped turn is one too. @param {View} view */
export function turnsOf({ events, phase }) {
  /** @type {Turn[]} */
  const turns = [];
  /** The one that has begun, while nothing has happened in it. @type {{seat: number, round: number} | null} */
  let next = null;
  events.forEach((event, start) => {
    if (!next && !turns[turns.length - 1]?.round) next = { seat: event.seat, round: 0 };
    for (const fact of [undefined, ...event.facts]) {
      if (fact?.fact === "turn" && !fact.cause) next = { seat: fact.owner, round: fact.round };
      if (fact?.fact === "turn" && fact.how === "begins") continue;
      if (isOnlyFaceUp(event, fact)) continue;
      if (next) turns.push({ ...next, number: turns.length, start, end: start, parts: [] });
      next = null;
      const turn = turns[turns.length - 1];
      turn.parts.push({ event, fact });
      turn.end = start + 1;
      if (!fact && event.type !== "pick") turn.move ??= event;
    }
  });
  const last = turns[turns.length - 1];
  if (last?.round && !next && phase !== "over") last.open = true;
  return turns;
}

/** Such a pile is shown again at every change, and lies at its seat. @param {GameEvent} event @param {Fact} [fact] */
const isOnlyFaceUp = (event, fact) =>
  fact?.fact === "seen" && fact.whole && !fact.cause && !fact.witnesses && event.type !== "reveal";

/** Once round the table, with any extra turns, up to `end`. @param {Turn[]} turns @param {number} players */
export function lapOf(turns, players, end = turns.length) {
  let start = end;
  for (let seats = 0; start > 0 && seats < players; start--)
    if (turns[start - 1].seat !== turns[start - 2]?.seat) seats++;
  return turns.slice(start, end);
}

/** @param {Fact | undefined} it */
export const isDiscount = (it) => it?.fact === "seen" && !it.cause && !it.whole && !it.witnesses;

/** Whether a card leaves the table by its own effect. @param {Fact} it */
export const leaves = (it) =>
  it.fact === "moved" &&
  ["being", "play"].includes(it.from) &&
  Boolean(it.cause && it.cards?.[0] === it.cause) &&
  [null, it.owner].includes(it.receiver);

/** Whether an effect moved any card but the one that it is on. @param {Fact} it @returns {it is Moved & {cause: string}} */
export const carries = (it) => it.fact === "moved" && Boolean(it.cause && it.count) && !leaves(it);

/** Where a card's effect showed a seat some cards that are not its own. @param {Fact[]} facts @param {number | null} seat */
export const sightsOf = (facts, seat) =>
  facts.flatMap((it) =>
    it.fact === "seen" && it.cause && it.cards?.length && it.owner !== seat ? it : [],
  );

/** @param {Turn | undefined} turn */
export const factsOf = (turn) => turn?.parts.flatMap(({ fact }) => fact ?? []) ?? [];

/** Whether a card's effect was on a seat's cards, or on its turns. @param {Fact} fact @param {number | null} seat */
export const concerns = (fact, seat) =>
  Boolean(fact.cause) &&
  seat !== null &&
  (("owner" in fact && fact.owner === seat) ||
    ("receiver" in fact && fact.receiver === seat) ||
    ("witnesses" in fact && Boolean(fact.witnesses?.includes(seat))));

/** Whether a turn did something to a seat that the seat did not do itself. @param {Turn} turn @param {number | null} seat */
export function befell(turn, seat) {
  const { move } = turn;
  const isOwn = turn.seat === seat;
  /** @param {Fact} fact */
  function tells(fact) {
    if (fact.fact === "turn" && fact.how === "skipped") return isOwn;
    if (!concerns(fact, seat)) return false;
    if ("count" in fact)
      return fact.count > 0 && (!isOwn || (fact.by !== seat && fact.owner === seat));
    return !isOwn && "how" in fact && fact.how !== "skip";
  }
  return (!isOwn && move && "target" in move && move.target === seat) || factsOf(turn).some(tells);
}

/** What a turn has brought to a seat's Hand. @param {Turn | undefined} turn @param {number | null} seat @param {Moved["from"]} [from] */
export const gainsOf = (turn, seat, from) =>
  factsOf(turn).flatMap((it) => {
    const isGain = it.fact === "moved" && it.to === "hand" && it.receiver === seat;
    return (isGain && (from ? it.from === from : it.from !== "play") && it.cards) || [];
  });

/** @param {number} round */
export const roundName = (round) => (round ? `Round ${round}` : "Set-up");
