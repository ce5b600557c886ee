/** The home page: play now, make a table, or go back to one. */

import { gamesOnOffer, loadGame } from "../games/load.js";
import { h, onSignal } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { header } from "../ui/page.js";
import { PastGames } from "./history.js";
import { Offers } from "./offers.js";
import { Unfinished } from "./unfinished.js";

/** @import { Show } from "../lib/draw.js" */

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
  show(() => [
    header(null, past.tool()),
    h(
      "main",
      { class: "page home" },
      h("h1", null, "Card games of memory and deduction"),
      h("p", { class: "lede" }, "Play the bots now, or send friends a link. No account needed."),
      offers.signature(),
      unfinished.draw(),
      offers.draw(),
      past.draw(),
    ),
    offers.sheet?.(),
  ]);
  onSignal("banner", () => unfinished.find());
  await unfinished.find();
  await past.find();
}
