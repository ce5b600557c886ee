/** The home page: go back to a game, or pick one and play it. */

import { gamesOnOffer, loadGame } from "../games/load.js";
import { address } from "../lib/addresses.js";
import { h, onSignal } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { browser, ownName, recognise, recognised } from "../lib/me.js";
import { rich } from "../lib/words.js";
import { linkTo, named } from "../ui/elements.js";
import { framed, header, tool } from "../ui/page.js";
import { Offers } from "./offers.js";
import { Unfinished } from "./unfinished.js";

/** @import { Show } from "../lib/draw.js" */

/** @param {Show} show */
export async function open(show) {
  const [games] = await Promise.all([
    gamesOnOffer().then((all) => Promise.all(all.map(loadGame))),
    addStyles("shell/home/home.css"),
    recognised(),
  ]);
  const [offers, unfinished] = [new Offers(games), new Unfinished(games)];
  const mine = () => location.assign(address("me/games"));
  show(() =>
    framed(
      header(null, tool("Your games", mine, "games")),
      "home",
      h("h1", null, "Card games of memory and deduction"),
      h("p", { class: "lede" }, lede()),
      unfinished.draw(),
      offers.draw(unfinished.isFull),
    ),
  );
  // If this fails, what is on screen stays.
  const find = () => Promise.all([unfinished.find(), offers.findNames()]).catch(() => {});
  onSignal("banner", () => recognise().then(find, () => {}));
  onSignal("returned", find);
  await find();
}

function lede() {
  const site = browser.locked ? "private" : ownName() ? "known" : "open";
  return rich("games:lede", { site, name: named(ownName()), a: linkTo(address("?password")) });
}
