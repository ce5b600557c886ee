/** The page of a game's whole rules. */

import { loadGameNamed } from "../games/load.js";
import { tutorialLink } from "../games/tutorials.js";
import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { linkButton } from "../ui/controls.js";
import { deadEnd, framed, header, setTitle } from "../ui/page.js";
import { Printer } from "./printing.js";

/** @import { Show } from "../lib/draw.js" */

/** @param {Show} show @param {string} name */
export async function open(show, name) {
  const game = await loadGameNamed(name);
  if (!game) return show(() => deadEnd("No such game", "There are no rules at this link."));
  await game.text.load();
  const title = `How to play ${game.title}`;
  const printer = new Printer();
  setTitle(title);
  show(() =>
    framed(
      header(),
      "prose",
      h("h1", null, title),
      game.printable && printer.offer(game, "Print the cards", null),
      game.text.whole(game.defaults),
      h(
        "p",
        { class: "row wrap" },
        linkButton("Go and play", address("."), { class: "button primary" }),
        tutorialLink(game),
      ),
    ),
  );
}
