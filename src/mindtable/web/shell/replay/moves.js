/** The list of moves with their grades, a page at a time. */

import { h, update } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { button, choice, textButton } from "../ui/controls.js";
import { note } from "../ui/elements.js";
import { cost, namedBadge } from "./verdict.js";

/** @import { Replay } from "./page.js" */

const PAGE = 8;

export class MoveList {
  everyone = false;
  /** The page that was turned to. It holds until the table goes to another move. @type {{page: number, at: number} | null} */
  turned = null;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
  }

  draw() {
    const { hero, heroWords, recording } = this.replay;
    const { move, playback } = recording;
    const numbers = playback.frames.flatMap(({ event }, number) =>
      event && (this.everyone || (hero ?? event.seat) === event.seat) ? number : [],
    );
    const reached = Math.floor(Math.max(0, numbers.filter((it) => it <= move).length - 1) / PAGE);
    const pages = Math.ceil(numbers.length / PAGE);
    const page = Math.min(this.turned?.at === move ? this.turned.page : reached, pages - 1);
    /** @param {"earlier" | "later"} way @param {number} to */
    const turn = (way, to) => {
      const act = () => update(this, { turned: { page: to, at: move } });
      const off = (to < 0 || to >= pages) && say("review:no-more-moves");
      return button(say("review:turn-page", { way }), act, { id: way, off, "data-rapid": true });
    };
    const whose = choice({
      name: "everyone",
      label: say("review:whose-moves"),
      options: [
        [false, say("review:moves-of", heroWords)],
        [true, say("review:moves-of", { who: "anyone", name: "" })],
      ],
      value: this.everyone,
      pick: (everyone) => update(this, { everyone, turned: null }),
    });
    const place = note(say("review:page", { page: page + 1, pages }));
    return [
      hero !== null && whose,
      pages > 1 &&
        h("div", { class: "row pager" }, turn("earlier", page - 1), place, turn("later", page + 1)),
      h(
        "ol",
        { class: "graded" },
        numbers.slice(PAGE * page, PAGE * (page + 1)).map((it) => this.row(it)),
      ),
    ];
  }

  /** @param {number} number */
  row(number) {
    const { replay } = this;
    const verdict = replay.reviewing.verdicts.get(number);
    const slip = replay.slipAt(number);
    const content = [
      h("small", null, number),
      verdict && !(verdict.forced && replay.mayTell(verdict))
        ? namedBadge(verdict.verdict)
        : h("span", { class: "grade" }),
      h("span", null, replay.teller.tell?.(number), slip && [" ", cost(slip)]),
    ];
    const current = number === replay.recording.move ? "step" : undefined;
    const options = { id: `move-${number}`, kind: "turning list-button", "aria-current": current };
    return h(
      "li",
      { key: number, class: "row" },
      button(content, () => replay.visit(number), options),
      slip &&
        textButton(say("review:try-again"), () => replay.lessons.open(slip), `retry-${number}`),
    );
  }
}
