/** Up to three of a seat's worst slips, each to be tried again. */

import { h } from "../lib/draw.js";
import { rich, say } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { listItems, note } from "../ui/elements.js";
import { cost, namedBadge, SLIPS } from "./verdict.js";

/** @import { Replay } from "./page.js" */
/** @import { Verdict } from "./schema.js" */

const MOST = 3;

/** @param {Verdict} it */
const gravity = (it) => 1000 * SLIPS.indexOf(it.verdict) + (it.loss ?? 0);

/** What it teaches. @param {Verdict} it */
const kindOf = ({ reasons, headline }) =>
  (reasons.find((it) => it.about === "played") ?? reasons[0])?.kind ?? headline;

export class Lessons {
  /** One that was offered while its seat was still being reviewed. It keeps its place. @type {Verdict | undefined} */
  early;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
  }

  /** Whether each of the hero's moves has its verdict. */
  get complete() {
    const { recording, reviewing, hero } = this.replay;
    if (reviewing.review) return true;
    const seats = recording.playback.frames.map(({ event }) => event?.seat);
    return reviewing.verdicts.has(seats.lastIndexOf(hero));
  }

  /** The worst first, but no two alike. */
  get chosen() {
    const { slips, hero } = this.replay;
    const worst = slips.filter((it) => it.seat === hero).sort((a, b) => gravity(b) - gravity(a));
    const early = worst.filter((it) => it.number === this.early?.number);
    if (!this.complete)
      return early.length ? early : worst.filter((it) => it.verdict !== "inaccuracy").slice(0, 1);
    const headlines = new Set();
    return [...early, ...worst]
      .filter((it, n, all) => all.findIndex((other) => kindOf(other) === kindOf(it)) === n)
      .filter((it) => !headlines.has(it.headline) && headlines.add(it.headline))
      .slice(0, MOST);
  }

  draw() {
    const { replay, chosen, complete } = this;
    if (!complete) [this.early] = chosen;
    if (replay.hero === null) return replay.reviewing.review && note(say("review:choose-eyes"));
    if (!chosen.length) return complete && h("p", null, say("review:faultless", replay.heroWords));
    const title = h("h3", null, rich("review:lessons", replay.heroWords));
    return h("div", null, title, h("ol", null, listItems(chosen.map((it) => this.offer(it)))));
  }

  /** It says what went wrong, but not what was better. @param {Verdict} verdict */
  offer(verdict) {
    const { number, headline } = verdict;
    const words = [
      h("b", null, headline),
      h("small", null, say("review:move", { number }), " ", cost(verdict)),
      h("span", null, this.replay.teller.tell?.(number)),
    ];
    const content = [
      namedBadge(verdict.verdict),
      h("span", { class: "stacked" }, words),
      h("span", { class: "button primary" }, say("review:try-again")),
    ];
    const options = { id: `lesson-${number}`, kind: "lesson list-button" };
    return button(content, () => this.replay.retry(verdict), options);
  }
}
