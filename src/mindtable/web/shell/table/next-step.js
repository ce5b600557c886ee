/** After a run of wins or losses against one level, a lone player is offered the next one. */

import { Departure, playAlone } from "../connection/seating.js";
import { keepSolo, recallSolo } from "../games/choices.js";
import { h } from "../lib/draw.js";
import { keep, recall } from "../lib/storage.js";
import { capital } from "../lib/text.js";
import { rich } from "../lib/words.js";
import { peopleAt } from "../screen/source.js";
import { button } from "../ui/controls.js";

/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */

const RUN = 3;
const departure = new Departure();

/** For each of the game's `sides`, its bots' level; undefined if they differ. @param {Snapshot} now @param {Game} game */
const levelsAt = ({ seats, seat }, { sides, sideOf }) =>
  sides.map((_, side) => {
    const from = (/** @type {number} */ number) =>
      (number + seats.length - (seat ?? 0)) % seats.length;
    const bots = seats.flatMap((it, number) =>
      it?.bot && sideOf(from(number)) === side ? it.bot : [],
    );
    return new Set(bots).size === 1 ? bots[0] : undefined;
  });

/** Wins in a row, or losses as a negative. A game counts once. @param {Snapshot} now @param {string} level */
function countRun({ game, table, seat, winners }, level) {
  /** @type {{level: string, run: number, tables: string[]}} */
  const kept = recall(`run:${game}`) ?? { level, run: 0, tables: [] };
  if (kept.tables.includes(table)) return kept.tables[0] === table ? kept.run : 0;
  const step = winners.includes(seat ?? -1) ? 1 : winners.length ? -1 : 0;
  const run = kept.level === level && kept.run * step >= 0 ? kept.run + step : step;
  keep(`run:${game}`, { level, run, tables: [table, ...kept.tables].slice(0, 20) });
  return run;
}

/** @param {Snapshot} now @param {Game} game */
export function nextStep(now, game) {
  if (now.seat === null || peopleAt(now) > 1 || now.practice || now.called_off) return null;
  if (now.unrated === "trial") return null;
  const levels = levelsAt(now, game);
  const rivals = levels.length - 1;
  const level = levels[rivals];
  if (!level || !game.ladder.includes(level)) return null;
  const run = countRun(now, level);
  const next = Math.abs(run) >= RUN && game.ladder[game.ladder.indexOf(level) + Math.sign(run)];
  if (!next) return null;
  const go = () => {
    const solo = recallSolo(game);
    solo.levels = solo.levels.map((old, side) => (side === rivals ? next : (levels[side] ?? old)));
    keepSolo(game, solo);
    const { seats, memory, rules } = now;
    return departure.go(() => playAlone(game, { ...solo, players: seats.length, memory, rules }));
  };
  const story = { run: Math.abs(run), level: capital(level) };
  return h(
    "div",
    { class: "afterwards stacked next-step" },
    h("p", null, rich(run > 0 ? "table:step-up" : "table:step-down", story)),
    button(`Play ${capital(next)}`, go, {
      id: "next-step",
      kind: "button primary big",
      off: departure.off,
    }),
    h("p", { class: "help" }, `${capital(next)}: ${game.aboutLevel(next)}`),
  );
}
