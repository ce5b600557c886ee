/** A sentence for each move and each fact. It names only the cards that this seat was shown. */

import { listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { cardName, cardNames } from "../cards/cards.js";
import { clashNames } from "../rules/terms.js";
import { factsOf, isDiscount, leaves } from "./turns.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Fact, GameEvent, Moved, Seen } from "../schema.js" */
/** @import { Table } from "./state.js" */
/** @import { Part, Turn } from "./turns.js" */

/** @typedef {Part & {words: Content}} Line */

const MOST_NAMED = 4;
const MOST_WORDS = 16;

/**
 * What can be said of a turn. A card is named before the first line that it brings about.
 * @param {Table} table
 * @param {Turn} turn
 * @param {(lines: Line[]) => Line[]} [select]
 */
export function linesOf(table, turn, select = (lines) => lines) {
  const all = turn.parts.flatMap(({ event, fact }) => {
    const sentences = sentenceOf(table, event, fact);
    return sentences ? { event, fact, words: sentences.map((it, n) => [n > 0 && " ", it]) } : [];
  });
  let cause = turn.move?.type === "attack" ? turn.move.card : null;
  return select(all).map((line) => {
    const { fact, words } = line;
    if (!fact?.cause || fact.cause === cause || fact.fact === "guarded" || leaves(fact))
      return line;
    cause = fact.cause;
    const why = rich("mindgame/story:cause", { what: cardName(table, cause) });
    return { ...line, words: [why, " ", words] };
  });
}

/** A payment, a Meditation's Chi, or the cards that a draw passed over. @param {Fact | undefined} it */
export function isRoutine(it) {
  if (it?.fact === "seen") return !it.cause && it.owner === null;
  return it?.fact === "moved" && !it.cause && (it.from === "chi" || it.to === "stack");
}

/** A turn without what goes without saying. @param {Table} table @param {Turn} turn */
export function story(table, turn) {
  /** @param {Line} line */
  function isNews({ event, fact }) {
    if (!fact) return event.type !== "pick" || event.chosen !== null || event.agreed !== null;
    // Among several rivals, the hits say enough.
    if (fact.fact === "lacked")
      return factsOf(turn).filter((it) => it.fact === "lacked").length < 2;
    if (fact.cause || isDiscount(fact)) return true;
    return fact.fact !== "seen" && (!turn.round || !isRoutine(fact));
  }
  return linesOf(table, turn, (lines) => lines.filter(isNews)).map(({ words }) => [words, " "]);
}

/** @param {any} content @returns {string} */
const textOf = (content) =>
  Array.isArray(content)
    ? content.map(textOf).join("")
    : content?.props
      ? textOf(content.props.children)
      : `${content || ""}`;

/**
 * A move, or one of its facts, in a sentence: or in several, if it has too many cards for one.
 * @param {Table} table
 * @param {GameEvent} event
 * @param {Fact} [fact]
 * @returns {Content[] | null}
 */
export function sentenceOf(table, event, fact) {
  const whole = fact ? ofFact(table, event, fact) : ofMove(table, event);
  const ids = (fact && "cards" in fact && fact.cards) || [];
  if (!whole || !fact || !ids.length) return whole ? [whole] : null;
  const fits = textOf(whole).split(" ").length <= MOST_WORDS;
  if (fact.fact === "named" || fact.fact === "lacked")
    return fits ? [whole] : ids.map((id) => ofFact(table, event, { ...fact, cards: [id] }));
  const found = table.affinities(ids);
  if (!("count" in fact) || (fits && (ids.length <= MOST_NAMED || found.length === ids.length)))
    return [whole];
  const among = { found: found.length, affinities: cardNames(table, found) };
  return [ofFact(table, event, { ...fact, cards: null }), rich("mindgame/story:among", among)];
}

/** @param {Table} table @param {GameEvent} event */
function ofMove(table, event) {
  const card = "card" in event && event.card ? table.card(event.card) : null;
  const other = event.type === "pick" ? event.chosen : "target" in event ? event.target : null;
  const values = {
    ...parties(table, event, event.seat, null, other),
    what: card && cardName(table, card.id),
  };
  switch (event.type) {
    case "meditate":
      return rich("mindgame/story:meditate", values);
    case "store":
      return !event.stored && rich("mindgame/story:store-nothing", values);
    case "place":
      return rich("mindgame/story:place", values);
    case "attack":
      return rich("mindgame/story:attack", {
        ...values,
        aim: card && "target" in card && card.target,
      });
    case "pick": {
      const { agreed } = event;
      const answer = agreed === null ? (other === null ? "cards" : "seat") : agreed ? "yes" : "no";
      return card && rich("mindgame/story:pick", { ...values, answer });
    }
    case "reveal": {
      const { dark, light } = clashNames(table.view.rules);
      const verdict = event.won ? "won" : event.clash ? "clash" : "short";
      return rich("mindgame/story:reveal", { ...values, verdict, held: event.held, dark, light });
    }
    default:
      return null;
  }
}

/** @param {Table} table @param {GameEvent} event @param {Fact} fact */
function ofFact(table, event, fact) {
  if (fact.fact === "moved") return moved(table, event, fact);
  if (fact.fact === "seen") return seen(table, event, fact);
  const names = "cards" in fact ? fact.cards.map((id) => cardName(table, id)) : [];
  if (fact.fact === "named") {
    const { who } = parties(table, event, fact.by, null, null);
    const what = names.length ? listed(names) : say("mindgame/story:cards", { count: 0, only: "" });
    return rich("mindgame/story:named", { who, what, how: fact.by_chance ? "chance" : "choice" });
  }
  const values = parties(table, null, fact.owner, fact.owner, null);
  if (fact.fact === "turn") return rich("mindgame/story:turn", { ...values, how: fact.how });
  return fact.fact === "lacked"
    ? rich("mindgame/story:lacked", { ...values, from: fact.from, what: listed(names, " or ") })
    : rich("mindgame/story:guarded", {
        ...values,
        how: fact.how,
        what: cardName(table, fact.cause),
      });
}

/** @param {Table} table @param {GameEvent} event @param {Moved} fact */
function moved(table, event, fact) {
  const { cause, from, to, receiver, count, chi } = fact;
  // The move's own sentence says where its card went.
  if (!cause && (from === "play" || to === "play" || to === "being")) return null;
  const isPaid = !cause && from === "hand" && to === "stack";
  const by = leaves(fact) ? (fact.owner ?? fact.by) : fact.by;
  return rich("mindgame/story:moved", {
    ...cards(table, event, { ...fact, by }, receiver),
    how: isPaid ? "pay" : leaves(fact) ? "leave" : (fact.do ?? "move"),
    to,
    goal: pile(by, receiver, to),
    stack: chi === count ? "chi" : chi ? "both" : "inspiration",
    end: fact.top ? "top" : "bottom",
  });
}

/** @param {Table} table @param {GameEvent} event @param {Seen} fact */
function seen(table, event, fact) {
  const { by, owner, witnesses, cause, whole } = fact;
  const other = witnesses?.find((it) => it !== by) ?? null;
  if (witnesses && by === owner && other === null) return null;
  const privately = by === owner ? "show" : "look";
  const how = witnesses ? privately : cause || whole ? "everyone" : "discount";
  return rich("mindgame/story:seen", { ...cards(table, event, fact, other), how });
}

/** @param {number} by @param {number | null} seat @param {string} name */
const pile = (by, seat, name) =>
  seat === null ? "stack" : `${seat === by ? "own" : "other"}-${name}`;

/** @param {Table} table @param {GameEvent} event @param {Moved | Seen} fact @param {number | null} receiver */
function cards(table, event, fact, receiver) {
  const { by, owner, from, count } = fact;
  const only = ("only" in fact && fact.only) || from;
  return {
    ...parties(table, event, by, owner, receiver),
    what: fact.cards?.length
      ? cardNames(table, fact.cards)
      : say("mindgame/story:cards", { count, only }),
    count,
    from,
    source: pile(by, owner, from),
  };
}

/**
 * The people in a sentence, as its values.
 * @param {Table} table
 * @param {GameEvent | null} event whose move a stand-in may have made
 * @param {number} by
 * @param {number | null} owner
 * @param {number | null} receiver
 */
function parties(table, event, by, owner, receiver) {
  const made = event?.seat === by ? table.parties(event, null) : null;
  /** @param {number | null} seat */
  function role(seat) {
    if (seat !== table.view.seat || seat === null) return seat === by ? "themselves" : "other";
    return seat === by && made?.reader !== "none" ? "yourself" : "you";
  }
  return {
    who: made?.mover ?? table.who(by),
    owner: table.who(owner ?? by),
    owning: role(owner),
    receiver: table.who(receiver ?? by),
    receiving: role(receiver),
  };
}
