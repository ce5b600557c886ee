/** What every game's table offers around the play itself: catching up, and going again. */

import { goToNextTable } from "../connection/seating.js";
import { address } from "../lib/addresses.js";
import { complain, h, redraw } from "../lib/draw.js";
import { plural } from "../lib/text.js";
import { button } from "../ui/controls.js";
import { chat } from "./chat.js";
import { roster } from "./menu.js";

/** @import { LiveTable } from "../connection/socket.js" */

/** Why no move can be sent just now, if none can. @param {LiveTable} live */
export function whyLocked(live) {
  if (live.ready) return null;
  if (live.now.paused) return "The game is paused. Any player can resume it.";
  return live.synced
    ? "Your last move is still on its way."
    : "The connection is down. This works again as soon as it is back.";
}

/** The rest of an end screen: going again, the evening's score, and the chat. @param {LiveTable} live */
export function endButtons(live) {
  const { seats, seat, next, games_played: played } = live.now;
  const alone = seats.filter((it) => it && !it.bot).length === 1;
  const primary = { kind: "button primary" };
  const again = next
    ? button("Go to the next game", () => goToNextTable(live).catch(complain), primary)
    : live.isHost
      ? [
          button(alone ? "Play again" : "Rematch", () => live.post("rematch"), primary),
          button(alone ? "Change the game" : "Reopen the lobby", () =>
            live.post("rematch", { lobby: true }),
          ),
        ]
      : seat !== null &&
        button("Ask for a rematch", () => live.post("chat", { text: "Rematch?" }), primary);
  const record = address(`api/${live.path}/record`);
  return h(
    "div",
    { class: "afterwards" },
    h(
      "div",
      { class: "row even wrap" },
      again,
      h("a", { class: "button", href: address(`replay/${live.id}`) }, "Review the game"),
      h("a", { class: "button", href: record, download: "" }, "Download record"),
      h("a", { class: "button", href: address(".") }, "Home"),
    ),
    (!alone || played > 1) && [
      h("h3", null, `The evening so far: ${plural(played, "game")}`),
      roster(live),
    ],
    !alone && chat(live),
  );
}

/**
 * Says that moves were made during a break in the connection.
 * @param {LiveTable} live
 * @param {() => void} openLog
 */
export function missedNotice(live, openLog) {
  if (!live.missed || live.now.status === "over") return null;
  function dismiss() {
    live.missed = null;
    redraw();
  }
  return h(
    "p",
    { class: "caution row" },
    h("span", null, `You missed ${plural(live.missed[1] - live.missed[0], "move")}.`),
    live.now.memory !== "classic" && button("Show them", openLog, { kind: "link" }),
    button("Dismiss", dismiss, { kind: "link" }),
  );
}
