/** Picks the page from the address. */

import { loadGames } from "./games/load.js";
import { tutorialLink } from "./games/progress.js";
import { homePage } from "./home/page.js";
import { address, ROOT } from "./lib/addresses.js";
import { h, show } from "./lib/draw.js";
import { printOffer } from "./rules/printing.js";
import { tablePage } from "./table/page.js";
import { deadEnd, header } from "./ui/controls.js";
import { guardAgainstDoubleTaps } from "./ui/taps.js";

/** @param {string} name */
async function rulesPage(name) {
  const [game] = await loadGames(name);
  if (!game) return show(() => deadEnd("No such game", "There are no rules at this link."));
  await game.text.load();
  document.title = `How to play ${game.title} · Mindtable`;
  show(() => [
    header(),
    h(
      "main",
      { class: "page prose" },
      h("h1", null, `How to play ${game.title}`),
      printOffer(game),
      game.text.whole(game.defaults),
      h(
        "p",
        { class: "row wrap" },
        h("a", { class: "button primary", href: address(".") }, "Go and play"),
        tutorialLink(game),
      ),
    ),
  ]);
}

async function start() {
  const [section, name] = location.pathname.slice(ROOT.pathname.length).split("/");
  // A link that was retyped, or pasted with the full stop after it, still leads to its table.
  const id = name?.toLowerCase().replace(/[.,;:!)]+$/, "");
  // A replay's buttons are meant to be tapped in quick succession.
  if (section === "replay" && id) return (await import("./replay/page.js")).replayPage(id);
  guardAgainstDoubleTaps();
  if (section === "t" && name) await tablePage(id);
  else if (section === "rules" && name) await rulesPage(name);
  else if (section === "learn" && name)
    await (await import("./tutorial/page.js")).tutorialPage(name);
  else await homePage();
}

// The Back button can bring a page out of the cache frozen, with its buttons still locked.
addEventListener("pageshow", (event) => event.persisted && location.reload());

start().catch((error) => show(() => deadEnd("Something went wrong", error.message)));
