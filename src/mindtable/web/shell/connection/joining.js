/** Making one more browser the same player: by a code that works once, or by the phrase. */

import { address } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { complain, h, update } from "../lib/draw.js";
import { asPlayer, browser, nonce, recognise } from "../lib/me.js";
import { keep } from "../lib/storage.js";
import { listed, plural } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { caution, linkTo, named, note } from "../ui/elements.js";
import { emptyPage } from "../ui/page.js";
import { choose, confirmed } from "../ui/questions.js";
import { Links } from "../ui/share.js";
import { nameForm } from "./seating.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Code, Guest, Joining } from "../lib/schema.js" */

const WATCH_MS = 3000;
/** A merge rewrites each of the guest's games. */
const MERGE_SECONDS = 300;

/**
 * Asks first, since a stranger's code would let the stranger see this browser's cards.
 * @param {string} secret
 * @param {boolean} [remembered] it is from this browser's storage, and needs no asking
 * @returns {Promise<boolean>} whether this browser is now that player
 */
export async function joinPlayer(secret, remembered = false) {
  const body = { secret, remembered, nonce: nonce() };
  /** @param {string | null} then @returns {Promise<Joining>} */
  const send = (then) => call("device/join", { body: { ...body, then }, seconds: MERGE_SECONDS });
  let joining = await send(remembered ? "join" : null);
  while (!joining.joined) {
    const { player, name, guest } = joining;
    const title = rich("table:play-as", { name: named(name) });
    const then = guest
      ? await askToMerge(title, name, guest)
      : (await confirmed(title, say("table:own-only"), "Yes, that is me")) && "join";
    if (!then) return false;
    joining = await send(then).catch(async (error) => {
      await recognise(); // the code is spent if only the reply was lost
      if (browser.me?.player !== player) throw error;
      return { ...joining, joined: true };
    });
  }
  keep("name", null);
  await recognise();
  return true;
}

/** @param {Content} title @param {string} name @param {Guest} guest */
function askToMerge(title, name, guest) {
  const { games, tables, clubs, puzzles, sets, other_devices: others, obstacle } = guest;
  const counts = {
    "finished game": games,
    "open table": tables,
    club: clubs,
    puzzle: puzzles,
    "card set": sets,
  };
  const has = Object.entries(counts).flatMap(([noun, count]) => (count ? plural(count, noun) : []));
  const names = { guest: named(guest.name), name: named(name) };
  const body = () => [
    h("p", null, rich("table:merging", { ...names, has: listed(has), count: has.length })),
    obstacle && caution(obstacle),
    games + tables > 0 && note(say("table:merging-ratings")),
    others > 0 && note(say("table:merging-devices", { others })),
    note(say(guest.can_switch ? "table:own-only" : "table:own-only-or-private")),
  ];
  /** @type {[Content, string | null, boolean?][]} */
  const answers = [guest.can_switch ? ["Switch, and keep them apart", "switch"] : ["Cancel", null]];
  if (!obstacle) answers.push(["Merge", "merge", true]);
  return choose(title, body, answers);
}

export function joinForm() {
  /** @param {string} typed a code, a phrase, or a link that ends in one */
  const enter = async (typed) =>
    (await joinPlayer(typed.replace(/^.*#\w+=/, ""))) && location.reload();
  const asTyped = { autocomplete: "off", autocapitalize: "none", autocorrect: "off" };
  return [
    nameForm("Enter", enter, {
      id: "code",
      label: "Code or recovery phrase",
      maxLength: 200,
      // As attributes: Preact would set the properties, to which any word is true.
      ref: (/** @type {Element | null} */ field) => {
        for (const [name, value] of Object.entries({ ...asTyped, spellcheck: "false" }))
          field?.setAttribute(name, value);
      },
    }),
    note("A device that knows you gives a code under “Your games”, then “Add a device”."),
  ];
}

/** In place of any page. @param {() => unknown} startAfresh @param {string | null} code to a seat or a place, which the new player is to have */
export function signedOutPage(startAfresh, code) {
  const again = () => (code ? location.replace(`#code=${code}`) : location.reload());
  const start = () => Promise.resolve(startAfresh()).then(again, complain);
  return emptyPage(
    h("h1", null, "This device is signed out"),
    h("p", null, say("table:signed-out")),
    h("div", { class: "panel joining" }, joinForm()),
    button("Start as a new player", start, { id: "new-player" }),
  );
}

/** A code on show, until it is used or runs out. */
export class Pairing {
  /** @type {string | null} */
  code = null;
  /** What became of the last one. */
  news = "";
  asked = false;
  links = new Links();

  /** @param {() => unknown} [joined] */
  constructor(joined) {
    this.joined = joined;
  }

  async make() {
    this.asked = true;
    /** @type {() => Promise<string[]>} */
    const devices = async () =>
      (await call("me/devices")).map((/** @type {any} */ it) => it.device);
    /** @type {Code} */
    const { code, seconds } = await asPlayer("me/code", {});
    const [before, until] = [await devices(), Date.now() + 1000 * seconds];
    update(this, { code, news: "" });
    document.querySelector(".phrase.code")?.closest(".fold")?.scrollIntoView({ block: "nearest" });
    while (this.code === code && Date.now() < until) {
      await new Promise((resume) => setTimeout(resume, WATCH_MS));
      if ((await devices().catch(() => before)).some((it) => !before.includes(it))) {
        update(this, { code: null, news: "Your other device has joined." });
        this.joined?.();
      }
    }
    if (this.code === code) update(this, { code: null, news: "That code has run out." });
  }

  /** @param {string} path where the other device starts */
  draw(path) {
    const make = () => this.make().catch((error) => update(this, { news: error.message }));
    if (!this.asked) make();
    const { code, news } = this;
    if (!code)
      return [h("p", { role: "status" }, news || "Loading…"), news && button("New code", make)];
    const help = "Or scan this, or open the link there. Show it to nobody else.";
    return [
      h("p", { class: "phrase code", translate: false }, code.replace(/..../, "$& ")),
      note("Type it on your other device, under “Your games”. It works once, within 10 minutes."),
      this.links.offer("Link for your other device", `${path}#join=${code}`, help),
    ];
  }
}

/** Whether this player has something to lose, and no way back to it. */
export const needsPhrase = ({ me } = browser) =>
  me && !me.has_phrase && (me.has_played || me.clubs.length > 0);

export function phraseOffer() {
  if (!needsPhrase()) return null;
  return note(rich("table:get-phrase", { a: linkTo(address("me/games#phrase")) }));
}
