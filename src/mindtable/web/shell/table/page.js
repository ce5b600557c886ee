/** A table's page: its lobby, then its game's own screen. */

import { goToNextTable, tokenFor } from "../connection/seating.js";
import { LiveTable } from "../connection/socket.js";
import { gameAt, loadGames } from "../games/load.js";
import { tutorialLink } from "../games/progress.js";
import { complain, h, redraw, show, toast } from "../lib/draw.js";
import { closeRules, openRules, rulesSheet } from "../rules/help.js";
import { chime } from "../ui/chime.js";
import { button, deadEnd, header } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { lobby } from "./lobby.js";
import { strips, tableMenu } from "./menu.js";

/** @import { Screen, Snapshot } from "../games/types.js" */

/** @param {string} id */
export async function tablePage(id) {
  const [games, token] = await Promise.all([loadGames(), tokenFor(id)]);
  const live = new LiveTable(id, token);
  /** @type {Screen | undefined} */
  let screen;
  /** @type {"menu" | null} */
  let opened = null;

  /** @param {typeof opened} name */
  function open(name) {
    opened = name;
    redraw();
  }

  /** @param {Snapshot} now */
  const isYourTurn = (now) => now.seat !== null && now.view?.turn === now.seat;

  live.onChange = (before, events) => {
    const { now } = live;
    const game = gameAt(games, now);
    const fresh = now.view && (!screen || before?.seat !== now.seat);
    if (fresh) {
      screen = game?.screen(live);
      opened = null;
      closeRules();
      scrollTo(0, 0);
    }
    document.title = `${isYourTurn(now) ? "Your turn · " : ""}${game?.title} · Mindtable`;
    redraw();
    if (!before) return;
    if (now.status === "lobby" && before.seat !== null) greetArrival(before, now);
    if (!fresh && events.length) screen?.happened(events);
    if (isYourTurn(now) && !isYourTurn(before)) chime();
    if (now.next && !before.next) goToNextTable(live).catch(complain);
  };

  show(() => {
    if (live.failure)
      return deadEnd("No table here", `${live.failure} Check the link with your host.`);
    const game = gameAt(games, live.snapshot);
    if (!game) {
      const words = live.failures ? "The server cannot be reached. Trying again…" : "Loading…";
      return [header(), h("main", { class: "page empty" }, h("p", { role: "status" }, words))];
    }
    const close = () => open(null);
    const bars = h("span", { class: "bars" });
    return [
      header(game.title, [
        screen?.tools(),
        button("Rules", openRules, { kind: "tool" }),
        button(bars, () => open("menu"), { kind: "tool", "aria-label": "Table menu" }),
      ]),
      h(
        "div",
        { class: "offline", role: "status" },
        !live.synced && live.failures > 0 && h("p", null, "Connection lost. Reconnecting…"),
      ),
      strips(live, () => open("menu")),
      screen ? screen.draw() : lobby(live, game, games),
      rulesSheet(game, live.now),
      opened === "menu" &&
        sheet("menu", {
          title: "This table",
          close,
          body: [tableMenu(live, game, close), tutorialLink(game, { table: id })],
        }),
    ];
  });
}

/** Their seat may be off the screen. @param {Snapshot} before @param {Snapshot} now */
function greetArrival(before, now) {
  const known = before.seats.map((seat) => seat?.name);
  const guest = now.seats.find((seat) => seat && !seat.bot && !known.includes(seat.name));
  if (guest) toast(`${guest.name} has joined.`, true);
}
