/** What an Attack or a Being did, as phrases with the mover as their subject. */

import { h } from "../../shell/lib/draw.js";
import { capital, listed, plural } from "../../shell/lib/text.js";
import { cardName, cardNames, counted } from "../cards/cards.js";
import { isWide, outcomesOf } from "./turns.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Outcome } from "../schema.js" */
/** @import { Table } from "./state.js" */
/** @import { Turn } from "./turns.js" */

/** @typedef {{words: Content, outcome: Outcome}} Deed */

const MOST_NAMED = 4;

/** A phrase for each outcome that is worth one. @param {Table} table @param {Turn} turn @returns {Deed[]} */
export function deedsOf(table, turn) {
  const outcomes = outcomesOf(turn.events);
  const wide = isWide(table, turn);
  return outcomes.flatMap((outcome, n) => {
    const before = outcomes[n - 1];
    const afterLook = !wide && before?.do === "see" && before.from === outcome.from;
    if (["miss", "keep"].includes(outcome.do) || (afterLook && !before.count)) return [];
    const words = phrase(table, turn, outcome, afterLook);
    return [
      {
        words:
          outcome.by === null ? words : ["in return ", table.who(outcome.by, "you"), " ", words],
        outcome,
      },
    ];
  });
}

/**
 * Short enough for a sentence, however many rivals were reached.
 * @param {Table} table
 * @param {Turn} turn
 * @param {number | null} [only] a victim, to leave out what befell the others
 * @returns {Content[]}
 */
export function gist(table, turn, only = null) {
  const all = deedsOf(table, turn);
  const told = all.filter(
    ({ outcome }) =>
      !(outcome.do === "expire" && outcome.from === "hand") &&
      !(outcome.do === "see" && outcome.by !== null),
  );
  if (only !== null) return forVictim(turn, told, only);
  const wide = isWide(table, turn);
  /** @param {Outcome["do"][]} kinds */
  const of = (...kinds) =>
    told
      .map((it) => it.outcome)
      .filter((it) => wide && kinds.includes(it.do) && it.owner !== turn.seat && it.by === null);
  const [seen, hits, skipped, blocks] = [of("see"), of("hit"), of("skip"), of("block")];
  const moved = of("take", "bury", "sink");
  const unseated = moved.filter((it) => it.from === "being" && it.do === "bury" && it.count);
  const taken = [...hits, ...moved.filter((it) => it.do === "take" && it.count)];
  const rest = told.filter(
    ({ outcome }) =>
      ![...seen, ...taken, ...unseated, ...skipped, ...blocks].includes(outcome) &&
      (outcome.count || !moved.includes(outcome)),
  );
  const named = rest.filter(({ outcome }) => outcome.do === "name" && outcome.by === null);
  /** @param {Outcome[]} outcomes */
  const beings = (outcomes) =>
    listed(outcomes.map((it) => [table.whose(it.owner), " ", cardNames(table, it.cards ?? [])]));
  return [
    ...named.map(({ words }) => words),
    taken.length > 0 && [taking(table, taken), " ", hauls(table, taken)],
    unseated.length > 0 && ["removed ", beings(unseated)],
    wide && missed(table, turn),
    seen.length > 0 && !moved.length && glance(table, turn, seen),
    moved.length > 0 && moved.every((it) => !it.count) && "got nothing",
    skipped.length > 0 && ["was kept off by ", beings(skipped)],
    blocks.length > 0 && ["used up ", beings(blocks)],
    ...rest.filter((it) => !named.includes(it)).map(({ words }) => words),
    !wide && missed(table, turn),
  ].filter(Boolean);
}

/** @param {Turn} turn @param {Deed[]} deeds @param {number} victim */
function forVictim(turn, deeds, victim) {
  const theirs = outcomesOf(turn.events).filter((it) => it.owner === victim);
  const [asked, hit] = ["miss", "hit"].map((deed) => theirs.some((it) => it.do === deed));
  const words = deeds
    .filter(({ outcome }) => [victim, turn.seat].includes(outcome.owner))
    .filter(({ outcome }) => outcome.do !== "name" || outcome.by !== null || asked || hit)
    .map((it) => it.words);
  return asked && !hit ? [...words, "got nothing from you"] : words;
}

/** `Fire from Ben, and 1 card each from Cy and Di`. @param {Table} table @param {Outcome[]} taken */
function hauls(table, taken) {
  /** @type {Map<string, {what: Content, from: Content[]}>} */
  const alike = new Map();
  for (const owner of new Set(taken.map((it) => it.owner))) {
    const theirs = taken.filter((it) => it.owner === owner);
    const count = theirs.reduce((sum, it) => sum + it.count, 0);
    const cards = theirs.every((it) => it.cards) ? cardsOf(theirs, owner) : null;
    const key = String(cards ?? count);
    const what = whatMoved(table, { ...theirs[0], count, cards });
    alike.set(key, { what, from: [...(alike.get(key)?.from ?? []), table.who(owner, "you")] });
  }
  const parts = [...alike.values()];
  return listed(
    parts.map(({ what, from }) => [what, from.length > 1 && " each", " from ", listed(from)]),
    ", and ",
  );
}

/** @param {Outcome[]} outcomes @param {number} owner */
const cardsOf = (outcomes, owner) =>
  outcomes.flatMap((it) => (it.owner === owner && it.cards) || []);

/** The names that nobody answered. @param {Table} table @param {Turn} turn */
function missed(table, turn) {
  const own = outcomesOf(turn.events).filter((it) => it.by === null);
  const hit = own.flatMap((it) => (it.do === "hit" && it.cards) || []);
  const names = own.find((it) => it.do === "name")?.cards ?? [];
  const misses = names.filter((card) => !hit.includes(card));
  if (!hit.length) return misses.length > 0 && "missed";
  return misses.length > 0 && ["missed ", cardNames(table, misses)];
}

/** A look at many rivals: for the one who looked, where the Affinities were. @param {Table} table @param {Turn} turn @param {Outcome[]} seen */
function glance(table, turn, seen) {
  const owners = [...new Set(seen.map((it) => it.owner))];
  const piles = listed([...new Set(seen.map((it) => capital(it.from)))]);
  if (turn.seat !== table.view.seat) {
    return ["saw the ", piles, " of ", listed(owners.map((it) => table.who(it, "you")))];
  }
  const finds = owners.flatMap((owner) => {
    const found = cardsOf(seen, owner).filter((id) => table.card(id).kind === "affinity");
    return found.length ? [[cardNames(table, found), " with ", table.who(owner)]] : [];
  });
  return finds.length
    ? ["saw ", listed(finds, ", and ")]
    : ["saw no Affinity in a rival’s ", piles];
}

/** In red, for the one who loses by it. @param {Table} table @param {Outcome[]} losses */
const taking = (table, losses) =>
  losses.some((it) => it.count && it.owner === table.view.seat)
    ? h("b", { class: "bad" }, "took")
    : "took";

/** @param {Table} table @param {Outcome} outcome */
function whatMoved(table, { do: deed, count, cards, only }) {
  if (!count) return "nothing";
  if (!cards) return only ? counted(count, only) : plural(count, "card");
  if (deed !== "see" || count <= MOST_NAMED) return cardNames(table, cards);
  const found = cards.filter((id) => table.card(id).kind === "affinity");
  if (found.length === count) return cardNames(table, found);
  return found.length
    ? [cardNames(table, found), ` among ${count} cards`]
    : `no Affinity among ${count} cards`;
}

/**
 * @param {Table} table
 * @param {Turn} turn
 * @param {Outcome} outcome
 * @param {boolean} afterLook whether the pile has just been named
 * @returns {Content}
 */
function phrase(table, turn, outcome, afterLook) {
  const { owner, count, cards, by } = outcome;
  const [first] = turn.events;
  const actor = by ?? turn.seat;
  const other = by === null && "target" in first ? first.target : turn.seat;
  // "Their" is clear only while the sentence has named one player who could be meant.
  const byName = by !== null || (isWide(table, turn) && owner !== actor);
  const their = byName || owner === table.view.seat ? table.whose(owner) : "their";
  /** @param {number} seat */
  const them = (seat) => (byName || seat === table.view.seat ? table.who(seat, "you") : "them");
  const pile = [their, ` ${capital(outcome.from)}`];
  const what = whatMoved(table, outcome);
  const being = count ? [their, " Being (", what, ")"] : "no Being";
  const moved = outcome.from === "being" ? being : [what, !afterLook && [" from ", pile]];
  const blocked = "blocked" in first && first.blocked && by === null;
  switch (outcome.do) {
    case "see":
      if (owner === actor && first.type !== "attack")
        return ["showed everyone ", pile, " (", what, ")"];
      return count ? ["saw ", what, " in ", pile] : ["found ", pile, " empty"];
    case "bury":
      if (blocked) return [what, " blocked it, and left the table"];
      return count ? ["put ", moved, ` under ${stacks(outcome)}`] : ["removed ", moved];
    case "sink":
      return ["put ", moved, " under ", their, " Memory"];
    case "give":
      return ["gave ", them(other), " ", what];
    case "shuffle":
      return ["shuffled ", pile];
    case "reverse":
      return ["reversed ", pile];
    case "swap":
      if (owner !== actor) return count ? ["took over ", being] : "swapped Beings";
      return ["left ", them(other), " with ", count ? what : "no Being"];
    case "draw": {
      const drawn = cards ? what : plural(count, `${capital(outcome.from)} card`);
      return owner === actor ? ["drew ", drawn] : ["let ", them(owner), " draw ", drawn];
    }
    case "name":
      return ["named ", listed((cards ?? []).map((id) => cardName(table, id)))];
    case "skip":
      return ["skipped ", them(owner), ", because of ", what];
    case "block":
      return ["was blocked by ", their, " ", what];
    case "reflect":
      return [their, " ", what, " turned it back"];
    case "expire":
      return outcome.from === "being" ? [what, " left the table"] : ["used up ", what];
    default:
      return [owner === actor ? "took" : taking(table, [outcome]), " ", moved];
  }
}

/** @param {Outcome} outcome */
const stacks = ({ chi, count }) =>
  chi === count ? "the Chi Stack" : chi ? "the two stacks" : "the Inspiration Stack";
