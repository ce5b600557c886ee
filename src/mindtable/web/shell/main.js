/** Picks the page from the address. */

import { ROOT } from "./lib/addresses.js";
import { tablePage } from "./table/page.js";
import { App } from "./ui/app.js";
import { deadEnd } from "./ui/page.js";
import { guardAgainstDoubleTaps } from "./ui/taps.js";

/** @import { Show } from "./lib/draw.js" */

/** @param {Show} show */
async function start(show) {
  const [section, name] = location.pathname.slice(ROOT.pathname.length).split("/");
  // A link that was retyped, or pasted with the full stop after it, still leads to its table.
  const id = name?.toLowerCase().replace(/[.,;:!)]+$/, "");
  // A replay's buttons are meant to be tapped in quick succession.
  if (section === "replay" && id) return (await import("./replay/page.js")).replayPage(show, id);
  guardAgainstDoubleTaps();
  if (section === "t" && name) return tablePage(show, id);
  if (section === "rules" && name) return (await import("./rules/page.js")).rulesPage(show, name);
  if (section === "learn" && name)
    return (await import("./tutorial/page.js")).tutorialPage(show, name);
  return (await import("./home/page.js")).homePage(show);
}

// The Back button can bring a page out of the cache frozen, with its buttons still locked.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const { show } = new App(/** @type {Element} */ (document.getElementById("app")));
start(show).catch((error) => show(() => deadEnd("Something went wrong", error.message)));
