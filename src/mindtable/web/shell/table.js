/** A table's page: its lobby, then its game's own screen. */

import { button, deadEnd, header } from "./controls.js";
import { complain, h, redraw, show } from "./draw.js";
import { loadGames } from "./games.js";
import { recallSeat } from "./keep.js";
import { LiveTable } from "./live.js";
import { lobby } from "./lobby.js";
import { sheet } from "./sheet.js";

/** @typedef {import("./types.js").Game} Game */

/** @param {string} id */
export function tablePage(id) {
  const inAddress = new URLSearchParams(location.hash.slice(1)).get("seat");
  const live = new LiveTable(id, inAddress ?? recallSeat(id)?.token ?? null);
  /** @type {Game | undefined} */
  let game;
  let loading = false;
  /** @type {import("./types.js").Screen | undefined} */
  let screen;
  let readingRules = false;

  /** @param {boolean} open */
  function readRules(open) {
    readingRules = open;
    redraw();
  }

  async function load() {
    loading = true;
    [game] = await loadGames(live.now.game);
    redraw();
  }

  show(() => {
    if (live.failure) return deadEnd("No table here", live.failure);
    if (live.snapshot && !loading) load().catch(complain);
    if (!live.snapshot || !game) {
      const words = live.failures ? "The server cannot be reached. Trying again…" : "Loading…";
      return [header(), h("main", { class: "page empty" }, h("p", { role: "status" }, words))];
    }
    const { view, seat } = live.now;
    if (view && !screen) {
      screen = game.screen(live);
      live.onEvents = screen.happened;
      scrollTo(0, 0);
    }
    const yours = seat !== null && view?.turn === seat;
    document.title = `${yours ? "Your turn · " : ""}${game.title} · Mindtable`;
    return [
      header(game.title, [
        screen?.tools(),
        button("Rules", () => readRules(true), { kind: "tool" }),
      ]),
      h(
        "div",
        { class: "offline", role: "status" },
        !live.synced && live.failures > 0 && h("p", null, "Connection lost. Reconnecting…"),
      ),
      screen ? screen.draw() : lobby(live, game),
      readingRules &&
        sheet("rules", {
          title: `How to play ${game.title}`,
          close: () => readRules(false),
          body: h("div", { class: "prose" }, game.rules(live.now.rules)),
        }),
    ];
  });
}
