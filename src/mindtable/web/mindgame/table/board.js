/** The round table: the seats, the two stacks and the latest turn. */

import { classes, h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { definition } from "../../shell/rules/glossary.js";
import { felt } from "../../shell/screen/felt.js";
import { spoken } from "../../shell/ui/elements.js";
import { explains } from "../../shell/ui/tips.js";
import { back, kindMark } from "../cards/cards.js";
import { inPlay } from "../moves/play.js";
import { targetsOf, watched, watchedLap } from "./beats.js";
import { sketch } from "./counsel.js";
import { trophy } from "./ending.js";
import { middle } from "./middle.js";
import { seatParts } from "./seats.js";

/** @import { Table } from "./state.js" */

/** The round is told once so few are left. */
const LAST_ROUNDS = 20;

/** @param {Table} table */
export function board(table) {
  const { phase, round, rules } = table.shown;
  const { counsel } = table;
  const laid = counsel?.lay(table, sketch);
  const past = counsel?.clue && watched(table, table.turnOf(counsel.clue));
  const [turn] = table.draft.card || laid ? [] : past ? [past] : watchedLap(table).slice(-1);
  const move = turn?.move;
  const targets = move && "pay" in move && phase !== "over" ? targetsOf(table, move) : [];
  const limit = rules.round_limit;
  const isLate = limit > 0 && round > 0 && limit - round < LAST_ROUNDS;
  return felt(
    table,
    (seat) => seatParts(table, seat, turn),
    laid ? laid.links : targets.filter((it) => it !== turn.seat).map((it) => [turn.seat, it]),
    isLate &&
      !counsel &&
      h("p", { class: "mg-round" }, say("mindgame/table:late", { round, limit })),
    phase === "over" ? trophy(table) : inPlay(table) || (laid ? laid.middle : middle(table, turn)),
    !counsel && [stack(table, "chi"), stack(table, "inspiration")],
  );
}

/** @param {Table} table @param {"chi" | "inspiration"} name */
function stack(table, name) {
  const count = table.shown[`${name}_count`];
  const size = () => say("mindgame/table:stack-size", { cards: table.shown[`${name}_count`] });
  const term = table.term(`${name}Stack`);
  return h(
    "p",
    {
      key: name,
      id: `mg-${name}-stack`,
      class: classes(`mg-stack mg-${name}-stack`, !count && "mg-spent"),
      ...explains(() => definition(term, null, size())),
    },
    count > 0 && back(),
    h("b", null, name === "chi" && kindMark("chi"), spoken(term.name, " "), count),
  );
}
