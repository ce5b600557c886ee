/** A sentence for each move and each fact. It names only the cards that this seat was shown. */

import { h } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { cardName, cardNames } from "../cards/cards.js";
import { clashNames } from "../rules/terms.js";
import { concerns } from "./turns.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Fact, GameEvent, Moved, Seen } from "../schema.js" */
/** @import { Table } from "./state.js" */
/** @import { Beat, Turn } from "./turns.js" */

/** @typedef {Beat & {words: Content}} Line */

const MOST_NAMED = 4;

/**
 * What can be said of a turn. A card is named before the first line that it brings about.
 * @param {Table} table
 * @param {Turn} turn
 * @param {(lines: Line[]) => Line[]} [select]
 */
export function linesOf(table, turn, select = (lines) => lines) {
  const all = turn.beats.flatMap(({ event, fact }) => {
    const words = fact ? ofFact(table, event, fact) : ofMove(table, event);
    return words ? { event, fact, words } : [];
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

/** Where room is short, what came to nothing goes first, and then what was only seen. @param {Line} line */
function weight({ fact }) {
  if (!fact?.cause) return 2;
  if (fact.fact === "lacked" || ("count" in fact && !fact.count)) return 0;
  return fact.fact === "seen" ? 1 : 2;
}

/**
 * A turn without what goes without saying, or what befell only others than the `victim`.
 * @param {Table} table
 * @param {Turn} turn
 * @param {{victim?: number | null, most?: number}} [limits]
 */
export function story(table, turn, { victim = null, most = Infinity } = {}) {
  /** @param {Line} line */
  function isNews({ event, fact }) {
    if (!fact) return event.type !== "pick" || event.chosen !== null || event.agreed !== null;
    if (fact.cause) return victim === null || fact.fact === "named" || concerns(fact, victim);
    if (fact.fact === "seen") return !fact.whole && !isRoutine(fact);
    return !turn.round || fact.fact === "turn" || (victim === null && !isRoutine(fact));
  }
  let count = 0;
  const told = linesOf(table, turn, (lines) => {
    const news = lines.filter(isNews);
    const kept = [...news].sort((a, b) => weight(b) - weight(a)).slice(0, most);
    count = news.length - kept.length;
    return news.filter((line) => kept.includes(line));
  });
  const more = count > 0 && h("small", null, say("mindgame/story:more", { count }));
  return [told.map(({ words }) => [words, " "]), more];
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

/** Whether a card leaves the table by its own effect. @param {Fact} it */
const leaves = (it) =>
  it.fact === "moved" &&
  ["being", "play"].includes(it.from) &&
  Boolean(it.cause && it.cards?.[0] === it.cause) &&
  [null, it.owner].includes(it.receiver);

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
      ? shortList(table, fact.cards)
      : say("mindgame/story:cards", { count, only }),
    count,
    from,
    source: pile(by, owner, from),
  };
}

/** Of many cards, only the Affinities. @param {Table} table @param {string[]} ids */
function shortList(table, ids) {
  const found = ids.filter((id) => table.card(id).kind === "affinity");
  if (ids.length <= MOST_NAMED || found.length === ids.length) return cardNames(table, ids);
  const affinities = cardNames(table, found);
  return rich("mindgame/story:many-cards", { count: ids.length, found: found.length, affinities });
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
