/** The Affinities that lie at each seat: those in the notes, or else those seen in the latest lap. */

import { begun, watchedLap } from "../table/beats.js";

/** @import { Fact } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** It is `doubted` once its seat has lost a card unseen. @typedef {{card: string, seat: number | null, doubted: boolean}} Known */

/** While beats play, it goes on from the last position at rest, so that it spoils nothing. @param {Table} table @returns {Known[]} */
export function known(table) {
  const { view, notes, beats, rested } = table;
  const { current } = beats;
  /** @param {Known[]} held @param {Fact[]} facts */
  const after = (held, facts) => facts.reduce((all, fact) => follow(table, all, fact), held);
  return table.memo("known", [view, notes, current], () => {
    const lap = watchedLap(table).flatMap((turn) => turn.played);
    if (current) {
      const from = rested && rested.view.events.length <= current.place ? rested : null;
      const landed = (from ? begun(table, from.view.events.length, Infinity) : lap).slice(0, -1);
      return after(
        from?.known ?? [],
        landed.flatMap((it) => it.facts),
      );
    }
    const noted = notes?.flatMap((page, seat) => page.map((it) => ({ ...it, seat })));
    const held =
      noted?.filter((it) => table.card(it.card).kind === "affinity") ??
      after(
        [],
        lap.flatMap((it) => it.facts),
      );
    const bare = view.face_up.map((it) => ({ ...it, fact: "seen", count: it.cards.length }));
    table.rested = { view, known: after(held, /** @type {Fact[]} */ (bare)) };
    return table.rested.known;
  });
}

/** @param {Table} table @param {Known[]} held @param {Fact} fact */
function follow(table, held, fact) {
  if (fact.fact === "lacked" && fact.from === "mind")
    return held.filter((it) => it.seat !== fact.owner || !fact.cards.includes(it.card));
  if (!("count" in fact) || !fact.count) return held;
  const { owner, cards } = fact;
  const seat = fact.fact === "moved" ? fact.receiver : owner;
  const kind = fact.fact === "moved" && (fact.chi === fact.count ? "chi" : fact.only);
  const mayHaveLeft = seat !== owner && (kind || "affinity") === "affinity";
  if (!cards)
    return held.map((it) => (mayHaveLeft && it.seat === owner ? { ...it, doubted: true } : it));
  const found = table.affinities([...new Set(cards)]);
  // A Revelation shows the whole Hand, and then the whole Memory.
  const isRevealed = fact.fact === "seen" && fact.whole && !fact.cause && fact.from === "hand";
  /** @param {Known} it */
  const isStale = (it) =>
    (isRevealed && it.seat === owner) ||
    (found.includes(it.card) &&
      (table.card(it.card).copies === 1 || [owner, seat].includes(it.seat)));
  return [
    ...held.filter((it) => !isStale(it)),
    ...found.map((card) => ({ card, seat, doubted: false })),
  ];
}
