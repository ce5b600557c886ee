/** What befell a seat, with no words. */

import { h } from "../../shell/lib/draw.js";
import { icon } from "../../shell/ui/elements.js";
import { back, byKind, token, without } from "../cards/cards.js";
import { carries, concerns, leaves } from "./turns.js";

/** @import { Fact } from "../schema.js" */
/** @import { Table } from "./state.js" */

const MOST_PICTURED = 3;
const GLYPHS = {
  seen: "M1 8c3.5-6 10.5-6 14 0-3.5 6-10.5 6-14 0zM8 6.5a1.5 1.5 0 1 0 .01 0",
  guarded: "M8 1.5l5.5 2V8c0 3-2.5 5.3-5.5 6.5C5 13.3 2.5 11 2.5 8V3.5z",
  reflected: "M5 3.5h5a4 4 0 0 1 0 8H2.5M5.5 8.5l-3 3 3 3",
  nothing: "M8 2.5a5.5 5.5 0 1 0 .01 0M2.5 13.5l11-11",
  rearranged: "M2 5h11l-3-3M14 11H3l3 3",
  gained: "M3 3l5 5-5 5M8.5 3l5 5-5 5",
  paused: "M5.5 3v10M10.5 3v10",
  meditated:
    "M8 1.5a1.6 1.6 0 1 0 .01 0M8 6.5V11M2 10l3.3-.7L8 6.5l2.7 2.8L14 10M3 13.5c2.5-3 7.5-3 10 0-3 1.2-7 1.2-10 0z",
  placed: "M8 2v9M4 7l4 4 4-4M3.5 14h9",
  dealt: "M7.5 2.6l6 1.6-2.6 9.7-6-1.6zM6.7 3.3L1.6 4.7l2.5 9.2 2.4-.6",
  gem: "M4.5 3h7L14 6.5 8 13.5 2 6.5z",
  clash: "M10 1L4 9h4l-2 6 6-8H8z",
};

/** @param {keyof typeof GLYPHS} name */
export const glyph = (name) => icon(16, GLYPHS[name], `mg-glyph mg-${name}`);

/** @param {Fact} it @returns {keyof typeof GLYPHS | false} */
function glyphOf(it) {
  if (it.fact === "guarded") return it.how === "reflect" ? "reflected" : "guarded";
  if (it.fact === "turn") return it.how === "gained" ? "gained" : "paused";
  if (it.fact === "moved" && it.count) return it.owner === it.receiver && "rearranged";
  return it.fact === "seen" ? it.count > 0 && "seen" : "nothing";
}

/** Affinities first. An empty id is a card that was not seen. @param {Table} table @param {"lost" | "got"} way @param {string[]} ids */
function haul(table, way, ids) {
  const seen = ids.filter(Boolean).map(table.card).sort(byKind).map(token);
  const pictures = [...seen, ...ids.filter((id) => !id).map(back)].slice(0, MOST_PICTURED);
  const count = h("b", null, way === "lost" ? "−" : "+", ids.length);
  return (
    ids.length > 0 && h("span", { class: `mg-haul mg-${way}`, "data-cards": ids }, count, pictures)
  );
}

/**
 * The cards that a seat lost and got, on balance, and whatever else some facts did to it.
 * @param {Table} table
 * @param {Fact[]} facts
 * @param {number} seat
 * @param {(id: string, isGain: boolean) => boolean} [stands] whether that is still so
 */
export function signs(table, facts, seat, stands = () => true) {
  const own = facts.filter((it) => concerns(it, seat) || ("to" in it && it.to === "being"));
  const isGuard = own.some((it) => it.fact === "guarded");
  const moves = own
    .flatMap((it) => (it.fact === "moved" && it.from !== "play" ? it : []))
    .filter((it) => !leaves(it) || !isGuard);
  /** @param {"owner" | "receiver"} role */
  const cards = (role) =>
    moves
      .filter((it) => it[role] === seat && (it.cause ? it.owner !== it.receiver : role !== "owner"))
      .flatMap((it) => it.cards ?? Array(it.count).fill(""));
  const [out, into] = [cards("owner"), cards("receiver")];
  const lost = without(out, into.filter(Boolean)).filter((id) => stands(id, false));
  const got = without(into, out.filter(Boolean)).filter((id) => stands(id, true));
  const rest = own.filter((it) => it.cause && "owner" in it && it.owner === seat && !leaves(it));
  const glyphs = [...new Set(rest.flatMap((it) => glyphOf(it) || []))].filter(
    (name) => !(name === "seen" ? out.length : name === "nothing" && out.length + into.length),
  );
  return [...glyphs.map(glyph), haul(table, "lost", lost), haul(table, "got", got)].filter(Boolean);
}

/** Whether an Attack did what it was for; null if it only looked. All can tell. @param {Fact[]} facts */
export function outcomeOf(facts) {
  const turners = facts.flatMap((it) =>
    glyphOf(it) === "reflected" && "owner" in it ? it.owner : [],
  );
  const effects = facts.filter(
    (it) => it.cause && !leaves(it) && !("by" in it && turners.includes(it.by)),
  );
  if (effects.some((it) => it.fact === "turn" || carries(it))) return true;
  return !effects.length || effects[effects.length - 1].fact === "seen" ? null : false;
}
