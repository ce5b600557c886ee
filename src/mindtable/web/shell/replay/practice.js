/** Try it from here: the sheet that turns a replay's position into a table. */

import { seatedAddress } from "../connection/seating.js";
import { call } from "../lib/api.js";
import { complain, h, redraw } from "../lib/draw.js";
import { recall } from "../lib/storage.js";
import { capital } from "../lib/text.js";
import { button, choice, menu } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { isSlip } from "./review.js";

/** @import { Replay } from "./page.js" */

/** @typedef {{at: number, seat: number, bots: string}} Wish */

/** What was changed since the sheet opened. @type {Partial<Wish>} */
let changes = {};
let leaving = false;

/** A slip is worth another go, so by default it is taken back. @param {Replay} replay @returns {Wish} */
function wishOf({ live, reviewing, hero }) {
  const { move, reel } = live;
  const judged = reviewing.verdicts.get(move);
  const again = isSlip(judged) && (hero ?? judged?.seat) === judged?.seat;
  const at = changes.at ?? (again || live.now.status === "over" ? move - 1 : move);
  return { seat: hero ?? reel.frames[at].view.turn, bots: "regular", ...changes, at };
}

/** @param {Replay} replay @param {() => void} close */
export function trySheet(replay, close) {
  const { live, game, names } = replay;
  const { move } = live;
  const wish = wishOf(replay);
  const turn = live.reel.frames[wish.at].view.turn;
  /** @param {Partial<Wish>} more */
  function change(more) {
    changes = { ...changes, ...more };
    redraw();
  }
  /** @type {[string, string][]} */
  const seats = names.map((name, seat) => [`${seat}`, seat === turn ? `${name} (to move)` : name]);
  const when = choice({
    name: "at",
    label: "Start",
    options: [
      [move - 1, `Before move ${move}`],
      [move, `After move ${move}`, live.now.status === "over" && "That move ended the game."],
    ],
    value: wish.at,
    pick: (at) => change({ at }),
  });
  return sheet("try", {
    title: "Try it from here",
    close() {
      changes = {};
      close();
    },
    body: [
      h("p", null, "Play on from this position, with the same cards. Bots take the other seats."),
      move > 0 && when,
      h(
        "div",
        { class: "field try-seat" },
        h("b", { "aria-hidden": true }, "Your seat"),
        menu("Your seat", seats, String(wish.seat), (seat) => change({ seat: Number(seat) })),
      ),
      choice({
        name: "bots",
        label: "Bots",
        options: game.bots.map((level) => [level, capital(level)]),
        value: wish.bots,
        pick: (bots) => change({ bots }),
        help: game.levels[wish.bots],
      }),
    ],
    foot: button("Play", () => play(replay, wish), {
      kind: "button primary",
      off: leaving && "Your table is being set.",
    }),
  });
}

/** @param {Replay} replay @param {Wish} wish */
async function play({ live, game }, wish) {
  const name = recall("name") ?? "Player";
  const memory = recall(`solo:${game.game}`)?.memory ?? "assisted";
  leaving = true;
  redraw();
  try {
    const seated = await call(`${live.path}/tables`, { body: { ...wish, name, memory } });
    location.assign(seatedAddress(seated));
  } catch (error) {
    leaving = false;
    complain(error);
  }
}
