/** Opens the page that the server has picked from the address. */

import { ROOT } from "./lib/addresses.js";
import { sender } from "./lib/api.js";
import { onSignal, signal } from "./lib/draw.js";
import { importModule } from "./lib/files.js";
import { browser, hasChanged, recognised } from "./lib/me.js";
import { keptUnder } from "./lib/storage.js";
import { App } from "./ui/app.js";
import { broken } from "./ui/page.js";
import { guardAgainstDoubleTaps } from "./ui/taps.js";

/** @import { Show } from "./lib/draw.js" */

/** @param {Show} show */
async function start(show) {
  const [, typed = ""] = location.pathname.slice(ROOT.pathname.length).split("/");
  // A link that was retyped, or pasted with spaces, brackets or a full stop, still leads there.
  const name = /[a-z0-9-]+/.exec(typed.replace(/%../g, " ").toLowerCase())?.[0];
  const page = (name && document.body.dataset.page) || "home";
  const loaded = () => importModule(`shell/${page}/page.js`);
  // A shared screen is nobody's, so it must not ask who this browser is, or look at their tables.
  if (page === "television") return (await loaded()).open(show, name);
  guardAgainstDoubleTaps();
  const link = takeLink();
  const known = recognised();
  if (needsArrival(link) && !(await arrive(show, link))) return;
  /** @type {Show} */
  const unlessSignedOut = (draw) => browser.signed_out || show(draw);
  const opening = Promise.all([(await loaded()).open(unlessSignedOut, name, link), known]);
  opening.catch(() => {}); // it is awaited below
  await known;
  if (browser.signed_out) return void (await arrive(show, link));
  onSignal("other-player", () => sender.leaving || location.reload()); // which then says so
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden)
      signal((await hasChanged().catch(() => false)) ? "other-player" : "returned");
  });
  await opening;
  const others = browser.me?.evenings.filter((table) => page !== "invite" || table !== name);
  if (!others?.length) return;
  importModule("shell/connection/summons.js").then(
    ({ watch }) => watch(others, page === "home"),
    () => {}, // the page itself is whole without it
  );
}

/** What a link carries after `#`, which is then taken out of the address. */
function takeLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (location.hash.includes("="))
    history.replaceState(history.state, "", location.pathname + location.search);
  return link;
}

/** @param {URLSearchParams} link */
const needsArrival = (link) =>
  ["join", "key", "seat", "move"].some((it) => link.has(it)) ||
  ["player", "seat:", "puzzles:", "former"].some((it) => keptUnder(it).length);

/** @param {Show} show @param {URLSearchParams} link @returns {Promise<boolean>} */
const arrive = async (show, link) =>
  (await importModule("shell/connection/arrival.js")).arrive(show, link);

// A link to the page that is already open does not load it again.
addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
// The Back button can bring a page out of the cache frozen, with its buttons still locked.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const { show } = new App(/** @type {Element} */ (document.getElementById("app")));
start(show).catch((error) => show(() => broken(error)));
