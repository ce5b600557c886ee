/** A table on a shared screen. It watches as a spectator, even in a player's own browser. */

import { LiveTable } from "../connection/socket.js";
import { GameLoader, gameNamed, gamesOnOffer } from "../games/load.js";
import { classes, h, redraw } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { say } from "../lib/words.js";
import { RESULT_MS } from "../screen/beats.js";
import { connectionNotice, countdown, delay, noTable } from "../table/notices.js";
import { evening } from "../table/people.js";
import { whyStopped } from "../table/rematch.js";
import { seatGroups } from "../table/seats.js";
import { Attention } from "../ui/attention.js";
import { broken, header, iconTool, setTitle } from "../ui/page.js";
import { Links } from "../ui/share.js";
import { muteTool } from "../ui/sounds.js";

const WAKE_MS = 10000;
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** @param {import("../lib/draw.js").Show} show @param {string} id */
export async function open(show, id) {
  // Many televisions claim to be as narrow as a tablet.
  document.querySelector("[name=viewport]")?.setAttribute("content", "width=1280");
  const [offered] = await Promise.all([gamesOnOffer(), addStyles("shell/television/page.css")]);
  const [live, loader, links] = [new LiveTable(id, true), new GameLoader(redraw), new Links()];
  const attention = new Attention();
  setInterval(() => attention.stayAwake(true), WAKE_MS);
  // Not `live`, whose requests would carry this browser's cookie, and whose `id` finds its drafts.
  /** @type {any} */
  let source;
  /** @type {any} */
  let screen;
  live.onChange = () => {
    const { next } = live.now;
    if (!next) redraw();
    else if (screen)
      screen.beats.after(() => live.now.next === next && live.moveTo(next), RESULT_MS);
    else live.moveTo(next);
  };
  show(() => {
    const info = gameNamed(offered, live.snapshot?.game);
    const [game, makeScreen] = info ? [loader.game(info), loader.screen(info)] : [];
    if (loader.fault) return broken(loader.fault);
    if (live.failure || !game || !makeScreen) return noTable(live);
    const { now } = live;
    const page = /** @type {any} */ ({ live, game, picked: null });
    if (source?.now.table !== now.table) [source, screen] = [{ play() {} }, null];
    source.now = now;
    screen ??= now.view && makeScreen(source, { afterwards: () => evening(page) });
    const suspense = screen?.beats.suspense;
    const stopped = !suspense && whyStopped(page);
    const table = !stopped && screen?.draw();
    const round = now.view?.round > 0 && say("table:round", { round: now.view.round });
    const news =
      now.status === "playing" || suspense ? [round, countdown(live), delay(live)] : stopped;
    const door = now.closed ? say("table:shut") : links.offer("Invite link", `t/${now.table}`);
    const expand = iconTool(say("table:full-screen"), CORNERS, toggleSize, { id: "full-screen" });
    setTitle(game.title);
    return h(
      "div",
      { class: classes("television", !table && "lobby") },
      header(game.title, [muteTool(), document.fullscreenEnabled && expand]),
      connectionNotice(live),
      h(stopped ? "h2" : "div", null, news),
      table || seatGroups(page),
      h("aside", null, door),
    );
  });
}

// Not in Safari 15: fullscreenEnabled, fullscreenElement, exitFullscreen, requestFullscreen.
const toggleSize = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
