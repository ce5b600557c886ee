/** The home page: play now, make a table, or go back to one. */

import { phraseOffer } from "../connection/joining.js";
import { gamesOnOffer, loadGame } from "../games/load.js";
import { address } from "../lib/addresses.js";
import { h, onSignal } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { browser, recognise, recognised } from "../lib/me.js";
import { rich } from "../lib/words.js";
import { linkButton } from "../ui/controls.js";
import { linkTo, panel } from "../ui/elements.js";
import { header, tool } from "../ui/page.js";
import { PastGames } from "./history.js";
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
  const [offers, unfinished, past] = [
    new Offers(games),
    new Unfinished(games),
    new PastGames(games),
  ];
  const mine = address("me/games");
  show(() => [
    header(null, browser.me && tool("Your games", () => location.assign(mine), "games")),
    h(
      "main",
      { class: "page home" },
      h("h1", null, "Card games of memory and deduction"),
      h("p", { class: "lede" }, rich("games:lede", siteWith(address("?password")))),
      offers.signature(),
      unfinished.draw(),
      clubList(),
      offers.draw(),
      past.draw(),
      h("div", { class: "signed" }, phraseOffer()),
      h("p", { class: "help signed" }, rich("games:bring", siteWith(mine))),
    ),
    offers.sheet?.(),
  ]);
  // If one of these fails, what is on screen stays.
  const find = () => Promise.all([unfinished.find(), past.find()]).catch(() => {});
  onSignal("banner", () => recognise().then(find, () => {}));
  onSignal("returned", find);
  await find();
}

/** The values of a message with a link in it. @param {string} href */
const siteWith = (href) => ({ site: browser.locked ? "private" : "open", a: linkTo(href) });

function clubList() {
  const links = browser.me?.clubs.map(({ link, name, lost, asked }) => {
    const news = lost ? "your place was handed over" : asked > 0 && "someone asks for a place";
    const label = h("span", null, h("bdi", null, name), news && h("small", null, `: ${news}`));
    return linkButton(label, address(`c/${link}`));
  });
  return links?.length ? panel("Your clubs", h("div", { class: "row wrap" }, links)) : null;
}
