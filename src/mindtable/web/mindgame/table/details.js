/** The sheets that only show something: a card, a player, a turn, the log or the notes. */

import { h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { aidSheet } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { byKind, cardList, exactSummary, face, summary, tally } from "../cards/cards.js";
import { hasWholeLog, log } from "../notes/log.js";
import { DOUBT, notes, seenList, sightings } from "../notes/notes.js";
import { linesOf } from "./sentences.js";
import { factsOf, roundName, sightsOf } from "./turns.js";

/** @import { Aid } from "../../shell/screen/layout.js" */
/** @import { Table } from "./state.js" */
/** @import { Turn } from "./turns.js" */

/** The memory aids that this table allows. @param {Table} table @returns {Aid[]} */
export function aids(table) {
  /** @type {Aid} */
  const moves = {
    name: "log",
    title: hasWholeLog(table) ? "Log" : "Latest",
    draw: () => log(table),
  };
  if (!table.assisted || table.shown.phase === "over") return [moves];
  // They wait for the beats, so that they spoil nothing.
  const draw = () => table.memo("notes", [table.rested], () => notes(table));
  return [{ name: "notes", title: "Notes", draw }, moves];
}

/** @param {Table} table */
export function detailsSheet(table) {
  const look = table.looks[table.looks.length - 1];
  if (!look) return null;
  if ("card" in look) return cardSheet(table, look.card);
  if ("player" in look) return playerSheet(table, look.player);
  if ("turns" in look) return turnsSheet(table, look.turns);
  if ("seen" in look) return sightsSheet(table, table.turns[look.seen]);
  return aidSheet(aids(table), look.aid, table.close);
}

/** @param {Table} table @param {string} id */
function cardSheet(table, id) {
  const card = table.card(id);
  return sheet(`card-${id}`, {
    title: h("bdi", null, card.name),
    close: table.close,
    body: [
      h("div", { class: "mg-showcase" }, table.gloss(face(card))),
      note(table.gloss(table.term(card.kind).means)),
    ],
    foot: button("Done", table.close, { id: "done" }),
  });
}

/** @param {Table} table @param {number} seat */
function playerSheet(table, seat) {
  const { beings, placers, hand_counts, memory_counts, needs, owed, face_up } = table.view;
  const { bot } = table.seats[seat];
  const being = beings[seat];
  const last = table.latestOf(seat);
  const placer = placers[seat];
  const bare = face_up.find((it) => it.owner === seat);
  const sizes = `${plural(hand_counts[seat], "card")} in Hand, ${memory_counts[seat]} in Memory.`;
  return sheet(`player-${seat}`, {
    title: table.who(seat),
    close: table.close,
    body: [
      h("p", null, bot && `${capital(bot)} bot. `, table.gloss(sizes)),
      h("p", null, say("mindgame/table:standing", { needed: needs[seat], owed: owed[seat] })),
      bare && [
        h("h3", null, say("mindgame/table:face-up", { from: bare.from })),
        spread(table, bare),
      ],
      h("h3", null, table.gloss("Being")),
      being ? h("p", null, summary(table.card(being))) : note("None. Anyone may place one here."),
      placer !== null && note(rich("mindgame/table:placed-by", { name: table.who(placer, "you") })),
      last && [h("h3", null, "Latest turn"), inFull(table, last)],
      table.assisted &&
        seat !== table.view.seat && [
          h("h3", null, "What you have seen"),
          seenList(table, sightings(table, seat), "Nothing yet."),
          note(DOUBT),
        ],
    ],
  });
}

/** A Hand is sorted, and any other pile is in order. @param {Table} table @param {{from: string, cards: string[] | null}} pile */
export function spread(table, pile) {
  const cards = (pile.cards ?? []).map(table.card);
  const small =
    pile.from === "hand"
      ? tally(cards.sort(byKind)).map(([card, copies]) => table.readable(card, copies))
      : cards.map((card) => table.readable(card));
  return cardList(small, "mg-spread");
}

/** @param {Table} table @param {number[]} numbers */
function turnsSheet(table, numbers) {
  const turns = numbers.flatMap((number) => table.turns[number] ?? []);
  return sheet(`turn-${numbers[0]}`, {
    title: turns.length === 1 ? roundName(turns[0].round) : say("mindgame/table:done-to-you"),
    close: table.close,
    body: turns.map((turn) => inFull(table, turn)),
  });
}

/** The piles that a turn showed you. @param {Table} table @param {Turn} turn */
function sightsSheet(table, turn) {
  const body = sightsOf(factsOf(turn), table.view.seat).map((pile) => {
    const whose = table.whose(pile.owner ?? 0);
    return [
      h("h3", null, rich("mindgame/table:pile", { from: pile.from, whose })),
      spread(table, pile),
    ];
  });
  return sheet("seen", { title: say("mindgame/table:what-you-saw"), close: table.close, body });
}

/** Every line, with the cards that were shown, and the text of each card that acted. @param {Table} table @param {Turn} turn */
function inFull(table, turn) {
  const { move } = turn;
  const lines = linesOf(table, turn).map(({ words, fact }) => {
    const isShown = fact && "count" in fact && (fact.cause || ("whole" in fact && fact.whole));
    return [
      h("p", null, table.gloss(words)),
      isShown && Boolean(fact.cards?.length) && spread(table, fact),
    ];
  });
  const played = move && "pay" in move ? [move.card] : [];
  const causes = new Set([...played, ...factsOf(turn).flatMap((it) => it.cause ?? [])]);
  return [
    lines,
    [...causes].map((id) => h("p", { class: "mg-deed" }, exactSummary(table.card(id)))),
  ];
}
