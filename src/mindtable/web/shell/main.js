/** Picks the page from the address. */

import { ROOT } from "./lib/addresses.js";
import { importModule } from "./lib/files.js";
import { tonightsSeats } from "./lib/storage.js";
import { App } from "./ui/app.js";
import { broken } from "./ui/page.js";
import { guardAgainstDoubleTaps } from "./ui/taps.js";

/** @import { Show } from "./lib/draw.js" */

/** The folder of each page, by the first part of its address. @type {Record<string, string>} */
const PAGES = {
  t: "table",
  replay: "replay",
  learn: "tutorial",
  rules: "rules",
  puzzles: "puzzle",
  me: "player",
  c: "club",
};

/** @param {Show} show */
async function start(show) {
  const [section, typed = ""] = location.pathname.slice(ROOT.pathname.length).split("/");
  // A link that was retyped, or pasted with spaces, brackets or a full stop, still leads there.
  const name = /[a-z0-9-]+/.exec(typed.replace(/%../g, " ").toLowerCase())?.[0];
  const page = (name && PAGES[section]) || "home";
  // A replay's buttons are meant to be tapped in quick succession.
  if (page !== "replay") guardAgainstDoubleTaps();
  await (await importModule(`shell/${page}/page.js`)).open(show, name);
  if (!tonightsSeats().length) return;
  importModule("shell/connection/summons.js").then(
    ({ watch }) => watch(page === "table" ? name : undefined),
    () => {}, // the page itself is whole without it
  );
}

// The Back button can bring a page out of the cache frozen, with its buttons still locked.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const { show } = new App(/** @type {Element} */ (document.getElementById("app")));
start(show).catch((error) => show(() => broken(error)));
