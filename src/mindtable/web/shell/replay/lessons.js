/** Up to three of a seat's worst slips, and the slip that is being tried again. */

import { loadScreen } from "../games/load.js";
import { call } from "../lib/api.js";
import { complain, focusOn, h, isWide } from "../lib/draw.js";
import { rich, say } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { listItems, note } from "../ui/elements.js";
import { closesOnBack } from "../ui/sheet.js";
import { Retry } from "./retry.js";
import { replayPath } from "./source.js";
import { cost, namedBadge, SLIPS } from "./verdict.js";

/** @import { Replay } from "./page.js" */
/** @import { Verdict } from "./schema.js" */

const MOST = 3;

/** @param {Verdict} it */
const gravity = (it) => 1000 * SLIPS.indexOf(it.verdict) + (it.loss ?? 0);

export class Lessons {
  /** One that was offered while its seat was still being reviewed. It keeps its place. @type {Verdict | undefined} */
  early;
  /** @type {Retry | null} */
  retrying = null;
  /** The slip that was last asked for. It may still be on its way. @type {Verdict | null} */
  wanted = null;
  /** The move that the address says is being tried again, until its verdict comes. @type {number | null} */
  linked = null;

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
    return [...early, ...worst]
      .filter((it, n, all) => all.findIndex((other) => other.headline === it.headline) === n)
      .slice(0, MOST);
  }

  /** The replay stays where it is beneath, since the slip's own move would give the answer away. @param {Verdict} slip */
  async open(slip) {
    const { replay } = this;
    this.wanted = slip;
    this.linked = null;
    try {
      const [playback, { legal }, makeScreen] = await Promise.all([
        replay.playbackOf(slip.seat),
        call(`${replayPath(replay.id)}/view?at=${slip.number - 1}&seat=${slip.seat}`),
        loadScreen(replay.game),
      ]);
      if (this.wanted !== slip) return;
      this.wanted = null;
      this.retrying = new Retry(replay, slip, playback, legal, makeScreen);
      replay.open(null);
      closesOnBack(this.close);
      scrollTo(0, 0);
      this.retrying.attend();
      replay.noteAddress();
    } catch (error) {
      complain(error);
    }
  }

  close = () => {
    const { replay, retrying } = this;
    this.retrying = this.wanted = null;
    closesOnBack(null);
    // The old screen may have been stopped in the middle of a move.
    replay.screen = replay.makeScreen(replay.recording);
    if (retrying?.settled) replay.go(retrying.slip.number);
    replay.open(isWide() ? null : "report");
    focusOn(".report-panel");
    replay.noteAddress();
  };

  followLink() {
    const slip = this.replay.slipAt(this.linked ?? 0);
    if (slip) this.open(slip);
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
    return button(content, () => this.open(verdict), options);
  }
}
