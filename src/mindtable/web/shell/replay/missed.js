/** The sure things that a seat passed over, as a run of puzzles. */

import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { rich } from "../lib/words.js";
import { listItems } from "../ui/elements.js";
import { replayPath } from "./source.js";

/** @import { Replay } from "./page.js" */
/** @import { Missed, Review } from "./schema.js" */

const MOST = 5;

/** The costliest of those that the review agrees with. @param {Replay} replay @param {Review} review */
export function missed({ game, hero, id, links, heroWords }, review) {
  if (hero === null || !game.puzzles) return null;
  /** @type {Missed[]} */
  const found = links.answerTo(`${replayPath(id)}/puzzles?seat=${hero}`) ?? [];
  const verdicts = review.moves.filter((it) => it.seat === hero);
  const reasons = verdicts.flatMap((it) => it.reasons);
  const puzzles = found
    .filter(({ unless }) => !unless.some((warning) => reasons.some((it) => fits(it, warning))))
    .flatMap((it) => {
      const judged = verdicts.find(({ number }) => number === it.move);
      const agrees = judged && judged.verdict !== "best" && (judged.best_chance ?? 1) === 1;
      return agrees ? { ...it, loss: judged.loss ?? 0 } : [];
    })
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST)
    .sort((a, b) => a.move - b.move);
  if (!puzzles.length) return null;
  const run = puzzles.map((it) => it.puzzle);
  const items = puzzles.map(({ puzzle, move, task }) => {
    const href = address(`puzzles/${game.game}?id=${puzzle}&run=${run}`);
    return h("a", { href }, rich("puzzles:missed-row", { move, task }));
  });
  return h(
    "div",
    { class: "missed-puzzles" },
    h("h3", null, rich("review:missed", heroWords)),
    h("ol", null, listItems(items)),
  );
}

/** @param {Record<string, any>} reason @param {Record<string, any>} warning */
const fits = (reason, { kind, facts }) =>
  reason.kind === kind && Object.keys(facts).every((name) => reason.facts[name] === facts[name]);
