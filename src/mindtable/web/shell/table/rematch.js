/** What follows a game: going again, the evening's score, and the chat. */

import { goToNextTable } from "../connection/seating.js";
import { address } from "../lib/addresses.js";
import { complain, h } from "../lib/draw.js";
import { plural } from "../lib/text.js";
import { peopleAt } from "../screen/source.js";
import { button, linkButton, primary } from "../ui/controls.js";
import { chat } from "./chat.js";
import { roster } from "./seats.js";

/** @import { LiveTable } from "../connection/socket.js" */

/** @param {LiveTable} live */
export function afterwards(live) {
  const played = live.now.games_played;
  const alone = peopleAt(live.now) === 1;
  return h(
    "div",
    { class: "afterwards" },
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
