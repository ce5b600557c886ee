/** What everyone at the table sees: the seats, the two stacks and the latest turn. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { definition } from "../../shell/rules/glossary.js";
import { ringOf } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { spoken } from "../../shell/ui/elements.js";
import { explains } from "../../shell/ui/tips.js";
import { aimOf, back, cardSum, hue, kindMark, label, pileMark, token } from "../cards/cards.js";
import { knownAffinities } from "../notes/notes.js";
import { inBrief, isQuiet, runsOf } from "../notes/recap.js";
import { story } from "./sentences.js";
import { concerns, factsOf, roundName } from "./turns.js";

/** @import { Table } from "./state.js" */
/** @import { Turn } from "./turns.js" */

const MOST_LINES = 4;

/** Rivals over the stacks on a phone; a ring round them on a desktop. @param {Table} table */
export function board(table) {
  const { players, seat: mine } = table.view;
  const others = ringOf(table)
    .filter(({ seat }) => seat !== mine)
    .map(({ seat, x, y }) =>
      h("li", { key: seat, style: { "--x": x, "--y": y } }, seatButton(table, seat)),
    );
  return h(
    "section",
    { class: `round-table mg-board stacked mg-for-${players}`, "aria-label": "The table" },
    h(
      "ol",
      { class: `seat-ring mg-seats mg-of-${others.length}`, "aria-label": "Players, clockwise" },
      others,
    ),
    h(
      "div",
      { class: "mg-middle" },
      stack(table, "chi"),
      latest(table),
      stack(table, "inspiration"),
    ),
    mine !== null && h("div", { class: "mg-mine" }, seatButton(table, mine), progress(table)),
  );
}

/** @param {Table} table @param {number} seat */
function seatButton(table, seat) {
  const { turn, mover, beings, hand_counts, memory_counts, winner, seat: mine } = table.view;
  const { bot, present, stand_in: standIn } = table.seats[seat];
  const being = beings[seat];
  const isMover = seat === mover && turn !== null;
  const isAsked = seat === turn && !isMover;
  const last = table.latestOf(seat);
  const due =
    (isMover || isAsked) && say("mindgame/table:due", { as: isAsked ? "asked" : "mover" });
  const news = (!isAsked && result(table, seat)) || due || (last && caption(table, last));
  const known = table.assisted && seat !== mine ? knownAffinities(table, seat) : 0;
  const { hinted } = table;
  const aimedAt =
    hinted &&
    "pay" in hinted &&
    (aimOf(table.card(hinted.card)) === "all") !== (hinted.target === seat);
  /** @param {"hand" | "memory"} pile @param {number} count */
  const size = (pile, count) =>
    h("span", null, pileMark(pile), spoken(`, ${capital(pile)} `), count);
  return button(
    [
      h(
        "span",
        { class: "mg-seat-name row" },
        table.label(seat),
        isMover && (seat === mine || news !== due) && spoken(", on turn"),
        known > 0 &&
          h(
            "span",
            { class: "mg-known" },
            kindMark("affinity"),
            h("span", { "aria-hidden": true }, known),
            spoken(", ", say("mindgame/table:seen-with", { known })),
          ),
      ),
      being
        ? token(table.card(being))
        : h("span", { class: "mg-token mg-vacant" }, kindMark("being")),
      h(
        "bdi",
        { class: classes("mg-seat-being", !being && "mg-none") },
        spoken(being ? ", Being: " : ", "),
        being ? label(table.card(being)) : "No Being",
      ),
      h(
        "span",
        { class: "mg-sizes" },
        size("hand", hand_counts[seat]),
        size("memory", memory_counts[seat]),
      ),
      standing(table, seat),
      seat !== mine &&
        h(
          "span",
          { class: "mg-caption" },
          spoken(". "),
          !bot &&
            !present && [h("b", { class: "bad" }, standIn ? "Bot plays" : "Away"), news && " · "],
          news || (bot && `${capital(bot)} bot`),
        ),
    ],
    () => table.open({ player: seat }),
    {
      anchor: `mg-seat-${seat}`,
      kind: classes(
        `mg-seat ${hue(seat)}`,
        (isMover || seat === winner) && "on-turn",
        isAsked && "mg-asked",
        aimedAt && "hinted",
      ),
    },
  );
}

/** What holds for a seat that does not for all. Its sheet says more. @param {Table} table @param {number} seat */
function standing({ view: { needs, needed, owed, face_up } }, seat) {
  const bare = face_up.find((it) => it.owner === seat);
  const marks = [
    owed[seat] !== 0 && say("mindgame/table:owed-mark", { owed: owed[seat] }),
    needs[seat] !== needed && say("mindgame/table:needs-mark", { needed: needs[seat] }),
    bare && say("mindgame/table:face-up", { from: bare.from }),
  ].filter(Boolean);
  return marks.length > 0 && h("span", { class: "mg-standing" }, spoken(". "), marks.join(" · "));
}

/** What the latest turn did to a rival of its player. @param {Table} table @param {number} seat */
function result(table, seat) {
  const newest = table.lap.filter((it) => it.move).pop();
  const facts = factsOf(newest).filter((it) => newest?.seat !== seat && concerns(it, seat));
  const losses = facts.flatMap((it) =>
    it.fact === "moved" && it.owner === seat && it.receiver !== seat && it.count ? it : [],
  );
  if (losses.length) {
    const cards = losses.flatMap((it) => it.cards ?? []);
    const count = losses.reduce((sum, it) => sum + it.count, 0);
    const seen = cards.length === count ? "all" : "some";
    return say("mindgame/table:lost", { count, seen, cards: cardSum(table, cards) });
  }
  const spared = facts.find((it) => it.fact === "lacked" || it.fact === "guarded");
  return spared && say("mindgame/table:spared", { by: spared.fact });
}

/** @param {Table} table @param {Turn} turn */
function caption(table, { move, round }) {
  if (!move) return say("mindgame/table:sat-out");
  if (move.type === "draw") return `Drew ${capital(move.stack)}`;
  if (move.type === "reveal") return `Revealed ${move.held} of ${move.needed}`;
  if (move.type !== "place" && move.type !== "attack") return round ? "Meditated" : "Ready";
  const name = h("bdi", null, table.card(move.card).name);
  if (aimOf(table.card(move.card)) === "all") return [name, " on all"];
  if (move.target === move.seat) return [move.type === "place" ? "Placed " : "Played ", name];
  return [name, " on ", table.who(move.target, "you")];
}

/** @param {Table} table @param {"chi" | "inspiration"} name */
function stack(table, name) {
  const count = table.view[`${name}_count`];
  const size = () => say("mindgame/table:stack-size", { cards: table.view[`${name}_count`] });
  const about = () => definition(table.term(`${name}Stack`), null, size());
  return h(
    "div",
    {
      id: `mg-${name}-stack`,
      class: classes("mg-stack", `mg-${name}-stack`, !count && "mg-spent"),
      ...explains(about),
    },
    h("span", { class: "mg-pile" }, count > 0 && back(), h("b", null, count)),
    h("small", null, spoken(" cards in the "), capital(name), spoken(" Stack")),
  );
}

/** @param {Table} table */
function latest(table) {
  const { rules, mover: starter } = table.view;
  const turn = table.turns[table.turns.length - 1];
  const round = turn?.round ?? 0;
  const left = rules.round_limit - round;
  const nearLimit = rules.round_limit > 0 && round > 0 && left < 20;
  const title = h(
    "span",
    { class: "mg-round" },
    roundName(round),
    nearLimit && ` of ${rules.round_limit}`,
    " ",
  );
  if (!turn) {
    const reader = starter === table.view.seat ? "mover" : "none";
    const words = rich("mindgame/table:dealt", { reader, mover: table.who(starter) });
    return h("p", { class: "mg-latest" }, title, h("span", null, words));
  }
  // Quiet or skipped turns go by too fast to read, so they only add to the one before them.
  const told = table.lap.filter((it) => it.move && !isQuiet(table, it)).pop();
  const later = table.lap.filter((it) => it.number > (told?.number ?? -1));
  const words = [
    told && story(table, told, { most: MOST_LINES }),
    runsOf(table, later).map((run) => [" ", h("small", null, inBrief(table, run))]),
  ];
  return button(
    [title, h("span", { key: told?.number, class: "mg-said" }, words)],
    () => table.open({ turn: (told ?? turn).number }),
    { kind: "mg-latest" },
  );
}

/** A socket for each Affinity needed. @param {Table} table @param {string[]} cards @param {number} needed */
export function sockets(table, cards, needed) {
  const held = cards.map(table.card).filter((card) => card.kind === "affinity");
  const empty = Array.from({ length: needed - held.length }, () =>
    h("span", {
      class: "mg-token mg-vacant",
      ...explains(() => definition(table.term("affinity"))),
    }),
  );
  return h("span", { class: "mg-sockets" }, held.map(token), empty);
}

/** @param {Table} table */
function progress(table) {
  const { held, hand, memory, clash } = table.view;
  const needed = table.needs;
  return h(
    "p",
    { class: classes("mg-progress", clash ? "bad" : held >= needed && "good") },
    h("span", null, h("b", null, `${held} of ${needed}`), table.gloss(" Affinities")),
    sockets(table, [...hand, ...memory], needed),
  );
}
