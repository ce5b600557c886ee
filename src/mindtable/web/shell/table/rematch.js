/** What follows a game: going again, the evening's score, and the chat. */

import { goToNextTable } from "../connection/seating.js";
import { address } from "../lib/addresses.js";
import { complain, h } from "../lib/draw.js";
import { plural } from "../lib/text.js";
import { peopleAt } from "../screen/source.js";
import { button, linkButton, primary } from "../ui/controls.js";
import { note } from "../ui/elements.js";
import { chat } from "./chat.js";
import { roster } from "./seats.js";

/** @import { LiveTable } from "../connection/socket.js" */

/** In place of the table, once people have ended its game. @param {LiveTable} live */
export function stopped(live) {
  const { called_off: calledOff, conceded, seat, seats, seq } = live.now;
  if (!calledOff && conceded === null) return null;
  const loser = conceded === seat ? "You" : h("bdi", null, seats[conceded ?? 0]?.name);
  return h(
    "main",
    { class: "page stopped" },
    h(
      "section",
      { class: "panel", "aria-label": "Result" },
      h("h2", { tabIndex: -1 }, calledOff ? "The game was called off" : [loser, " gave up"]),
      h(
        "p",
        null,
        `It stopped after ${plural(seq, "move")}. `,
        calledOff && "It counts for nobody. ",
        "The review shows who held what.",
      ),
      afterwards(live),
    ),
  );
}

/** @param {LiveTable} live */
export function afterwards(live) {
  const played = live.now.games_played;
  const alone = peopleAt(live.now) === 1;
  return h(
    "div",
    { class: "afterwards" },
    live.now.practice && note("This was a practice game."),
    h(
      "div",
      { class: "row even wrap" },
      again(live, alone),
      linkButton("Review the game", address(`replay/${live.id}`)),
      linkButton("Download record", address(`api/${live.path}/record`), { download: "" }),
      linkButton("Home", address(".")),
    ),
    (!alone || played > 1) && [
      h("h3", null, `The evening so far: ${plural(played, "game")}`),
      roster(live),
    ],
    !alone && chat(live),
  );
}

/** @param {LiveTable} live @param {boolean} alone */
function again(live, alone) {
  const { seat, next } = live.now;
  if (next) return primary("Go to the next game", () => goToNextTable(live).catch(complain));
  if (!live.isHost)
    return (
      seat !== null && primary("Ask for a rematch", () => live.post("chat", { text: "Rematch?" }))
    );
  return [
    primary(alone ? "Play again" : "Rematch", () => live.post("rematch")),
    button(alone ? "Change the game" : "Reopen the lobby", () =>
      live.post("rematch", { lobby: true }),
    ),
  ];
}
