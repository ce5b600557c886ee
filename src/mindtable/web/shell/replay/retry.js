/** Try again: the position before a slip, with the game's own controls. The coach judges each try. */

import { call } from "../lib/api.js";
import { classes, complain, focusOn, h, update } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { Counsel } from "../screen/counsel.js";
import { uncoverHand } from "../screen/layout.js";
import { retryIfPreparing } from "../screen/preparing.js";
import { button, cross, primary, textButton } from "../ui/controls.js";
import { buttonRow } from "../ui/elements.js";
import { Recording, replayPath } from "./source.js";
import { badge, cost, gradeName, isSlip, namedBadge, optionOf, why } from "./verdict.js";

/** @import { MakeScreen } from "../games/load.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { Position, Screen, Source } from "../screen/source.js" */
/** @import { Replay } from "./page.js" */
/** @import { Playback, Verdict } from "./schema.js" */

const JUDGING_SECONDS = 60;

/** @implements {Source} */
export class Retry {
  /** Of the latest try. Or else the slip's own, once the learner has asked to be shown. @type {Verdict | null} */
  judged = null;
  /** What the coach is about, while a try waits for it. @type {string | null} */
  busy = null;
  /** @type {Counsel | null} */
  counsel = null;

  /** @param {Replay} replay @param {Verdict} slip @param {Playback} playback its seat's @param {object} legal @param {MakeScreen} makeScreen */
  constructor(replay, slip, playback, legal, makeScreen) {
    this.replay = replay;
    this.slip = slip;
    this.makeScreen = makeScreen;
    /** With no move legal. */
    this.still = new Recording(playback, slip.number - 1).now;
    this.open = { ...this.still, view: { ...this.still.view, legal } };
    /** @type {Screen} */
    this.screen = this.lay(null);
  }

  /** @returns {Position} */
  get now() {
    return this.judged ? this.still : this.open;
  }

  get locked() {
    return this.busy;
  }

  /** Whether the better move is no secret any more. */
  get settled() {
    return this.judged !== null && (this.judged === this.slip || !isSlip(this.judged));
  }

  /** A new screen has no half-made move, and no sheet open. @param {Verdict | null} judged */
  lay(judged) {
    const { slip, replay } = this;
    const played = { ...optionOf(slip, "played"), reason: undefined };
    const options = !judged
      ? [played]
      : judged === slip
        ? [optionOf(slip, "played"), optionOf(slip, "best")]
        : [played, optionOf(judged, "tried")];
    this.judged = judged;
    this.counsel = new Counsel(slip.seat, options);
    // Out of turn, the better move may be none.
    const none = {
      played: null,
      loss: null,
      chance: null,
      reasons: [],
      why: say("review:waited"),
      advice: null,
    };
    const wait = () => this.show({ ...slip, ...none, verdict: slip.best ? "good" : "best" });
    return this.makeScreen(this, {
      openRules: replay.rules.open,
      whileWaiting: () => button(say("coach:wait"), wait, { id: "wait" }),
      bar: judged ? () => this.bar(judged) : undefined,
    });
  }

  /** @param {Verdict | null} judged */
  show(judged) {
    update(this, { busy: null, screen: this.lay(judged) });
    this.attend();
  }

  attend() {
    focusOn(".bar .prompt");
    uncoverHand();
  }

  /** @param {object} move */
  play(move) {
    if (this.locked || this.judged) return;
    update(this, { busy: say("review:judging") });
    return this.send({ ...move, seat: this.slip.seat }, this.screen);
  }

  /** @param {object} move @param {Screen} screen that it was made on @returns {Promise<void>} */
  async send(move, screen) {
    const wanted = () => this.replay.lessons.retrying === this && this.screen === screen;
    const body = { at: this.slip.number - 1, move };
    try {
      const path = `${replayPath(this.replay.id)}/tries`;
      const judged = await call(path, { body, seconds: JUDGING_SECONDS });
      if (wanted()) this.show(judged);
    } catch (error) {
      if (!wanted()) return;
      const preparing = retryIfPreparing(error, () => wanted() && this.send(move, screen));
      update(this, { busy: preparing ? say("coach:reason-preparing") : null });
      if (!preparing) complain(error);
    }
  }

  /** @returns {Content} */
  draw() {
    const { slip, judged, busy, replay } = this;
    const showMe = textButton(say("review:show-me"), () => this.show(slip), "show");
    const task = h(
      "section",
      { class: "task panel row", "aria-label": say("review:try-again") },
      namedBadge(slip.verdict),
      h(
        "div",
        null,
        h("h2", null, slip.headline),
        h(
          "p",
          { role: "status" },
          busy ??
            (judged
              ? say("review:move", { number: slip.number })
              : [say("review:find-better"), " ", showMe]),
        ),
      ),
      cross(say("review:back-to-review"), replay.lessons.close, "leave"),
    );
    return [task, this.screen.draw()];
  }

  /** Of a try that falls short, only its own fault is told. @param {Verdict} judged */
  bar(judged) {
    const { slip, replay, settled, counsel } = this;
    const grade = judged.verdict;
    const lessons = replay.lessons.chosen;
    const place = lessons.findIndex((it) => it.number === slip.number);
    const next = place >= 0 && lessons[place + 1];
    const title = judged === slip ? gradeName(grade) : say("review:tried", { grade });
    const fault = optionOf(judged, "tried").reason?.text ?? judged.headline;
    const onward = next
      ? primary(say("review:next-lesson"), () => replay.lessons.open(next), { id: "next" })
      : primary(say("review:back-to-review"), replay.lessons.close, { id: "done" });
    const again = () => this.show(null);
    return h(
      "section",
      { key: "judged", class: "bar playback", "data-id": "judged", "aria-label": title },
      h(
        "div",
        { class: classes("verdict stacked prompt", `${grade}-move`), tabIndex: 0 },
        h("p", { class: "verdict-head row" }, badge(grade), h("b", null, title), cost(judged)),
        settled ? why(judged) : h("p", { class: "why" }, fault),
        counsel?.chips(),
      ),
      buttonRow(
        judged !== slip && button(say("review:show-me"), () => this.show(slip), { id: "show" }),
        settled ? onward : primary(say("review:try-again"), again, { id: "retry" }),
      ),
    );
  }
}
