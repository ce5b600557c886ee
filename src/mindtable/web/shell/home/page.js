/** The home page: play now, make a table, or go back to one. */

import { asPlayer, enrol } from "../connection/player.js";
import { gamesOnOffer, loadGame } from "../games/load.js";
import { address } from "../lib/addresses.js";
import { h, onSignal } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { keptSeats, recallPlayer } from "../lib/storage.js";
import { linkButton } from "../ui/controls.js";
import { panel } from "../ui/elements.js";
import { header, tool } from "../ui/page.js";
import { PastGames } from "./history.js";
import { Offers } from "./offers.js";
import { Unfinished } from "./unfinished.js";

/** @import { Show } from "../lib/draw.js" */
/** @import { Me } from "../lib/schema.js" */

/** @param {Show} show */
export async function open(show) {
  const [games] = await Promise.all([
    gamesOnOffer().then((all) => Promise.all(all.map(loadGame))),
    addStyles("shell/home/home.css"),
  ]);
  const [offers, unfinished, past] = [
    new Offers(games),
    new Unfinished(games),
    new PastGames(games),
  ];
  const mine = address("me/games");
  /** @type {Me | null} */
  let me = null;
  show(() => [
    header(null, recallPlayer() && tool("Your games", () => location.assign(mine))),
    h(
      "main",
      { class: "page home" },
      h("h1", null, "Card games of memory and deduction"),
      h("p", { class: "lede" }, "Play the bots now, or send friends a link. No account needed."),
      offers.signature(),
      unfinished.draw(),
      clubList(me),
      offers.draw(),
      past.draw(),
      h(
        "p",
        { class: "help signed" },
        h("a", { href: mine }, "Start a club, or bring your games from another device"),
      ),
    ),
    offers.sheet?.(),
  ]);
  onSignal("banner", () => unfinished.find());
  await unfinished.find();
  await past.find();
  if (!recallPlayer() && !keptSeats().length) return;
  try {
    await enrol();
    me = await asPlayer("me");
  } catch {
    return; // the page is whole without it
  }
  unfinished.elsewhere = me?.tables ?? [];
  await unfinished.find();
}

/** @param {Me | null} me */
function clubList(me) {
  const links = me?.clubs.map(({ link, name }) =>
    linkButton(h("bdi", null, name), address(`c/${link}`)),
  );
  return links?.length ? panel("Your clubs", h("div", { class: "row wrap" }, links)) : null;
}
