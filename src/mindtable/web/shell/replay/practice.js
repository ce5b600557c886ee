/** Try it from here: the sheet that turns a replay's position into a table. */

import { Departure, takeUp } from "../connection/seating.js";
import { levelChoice, recallSolo } from "../games/choices.js";
import { h, update } from "../lib/draw.js";
import { choice, menu, primary } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { isSlip } from "./verdict.js";

/** @import { Replay } from "./page.js" */

/** @typedef {{at: number, seat: number, bots: string}} Wish */

export class Practice {
  /** What was changed since the sheet opened. @type {Partial<Wish>} */
  changes = {};
  departure = new Departure();

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
  }

  /** A slip is worth another go, so by default it is taken back. @returns {Wish} */
  get wish() {
    const { recording, reviewing, hero } = this.replay;
    const { move } = recording;
    const judged = reviewing.verdicts.get(move);
    const again = isSlip(judged) && (hero ?? judged?.seat) === judged?.seat;
    const at = this.changes.at ?? (again || recording.at(move).status === "over" ? move - 1 : move);
    const out = recording.playback.frames[at].out ?? [];
    const seats = [this.changes.seat ?? null, hero, recording.at(at).view.turn];
    const seat = seats.find((it) => it !== null && !out.includes(it));
    return { bots: "regular", ...this.changes, at, seat };
  }

  /** @param {() => void} close */
  draw(close) {
    const { wish, departure } = this;
    const { recording, game, names } = this.replay;
    const { move } = recording;
    const now = recording.at(move);
    const { turn } = recording.at(wish.at).view;
    /** @param {Partial<Wish>} more */
    const change = (more) => update(this.changes, more);
    /** @type {[string, string][]} */
    const seats = names.flatMap((name, seat) =>
      recording.playback.frames[wish.at].out?.includes(seat)
        ? []
        : [[`${seat}`, seat === turn ? `${name} (to move)` : name]],
    );
    const when = choice({
      name: "at",
      label: "Start",
      options: [
        [move - 1, `Before move ${move}`],
        [move, `After move ${move}`, now.status === "over" && "That move ended the game."],
      ],
      value: wish.at,
      pick: (at) => change({ at }),
    });
    return sheet("try", {
      title: "Try it from here",
      close: () => {
        this.changes = {};
        close();
      },
      body: [
        h("p", null, "Play on from this position, with the same cards. Bots take the other seats."),
        move > 0 && when,
        h(
          "div",
          { class: "field try-seat stacked" },
          h("b", { "aria-hidden": true }, "Your seat"),
          menu("seat", "Your seat", seats, `${wish.seat}`, (it) => change({ seat: Number(it) })),
        ),
        levelChoice(game, {
          name: "bots",
          label: "Bots",
          value: wish.bots,
          pick: (bots) => change({ bots }),
        }),
      ],
      foot: primary("Play", () => departure.go(() => this.play()), {
        id: "play",
        off: departure.off,
      }),
    });
  }

  play() {
    const { id, game } = this.replay;
    return takeUp(id, { ...this.wish, memory: recallSolo(game).memory });
  }
}
