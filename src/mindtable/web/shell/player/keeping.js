/** A player's key and data: carrying them to another device, replacing, downloading, deleting. */

import { asPlayer, download } from "../connection/player.js";
import { nameForm } from "../connection/seating.js";
import { address } from "../lib/addresses.js";
import { call, codeOf } from "../lib/api.js";
import { complain, h, redraw, toast } from "../lib/draw.js";
import { forgetEverything, keep, recallPlayer } from "../lib/storage.js";
import { button, folds, primary } from "../ui/controls.js";
import { note, panel } from "../ui/elements.js";
import { emptyPage } from "../ui/page.js";
import { Links } from "../ui/share.js";

/** @import { Show } from "../lib/draw.js" */
/** @import { Me } from "../lib/schema.js" */

const WORDS = 8;

/** @param {Show} show @param {string} typed a phrase, or a private link with one */
export async function restore(show, typed) {
  const words = typed
    .split("#key=")
    .pop()
    ?.toLowerCase()
    .match(/[a-z]+/g);
  const key = words?.join("-") ?? "none";
  /** @type {Me} */
  const me = await call("me", { key }).catch((error) => {
    if (codeOf(error) !== "unknown_player") throw error;
    const count = words?.length ?? 0;
    throw new Error(
      count === WORDS
        ? "Nobody here has that phrase. Check each word, and that it has not been replaced"
        : `A recovery phrase has ${WORDS} words, and that has ${count}`,
    );
  });
  const own = recallPlayer();
  const other = own && own.player !== me.player && (await asPlayer("me/games").catch(() => null));
  if (other?.games.length && !(await prefers(show, me.name, own?.key ?? ""))) return;
  keep("player", { player: me.player, key, name: me.name });
  keep("name", me.name);
  toast(`Welcome back, ${me.name}`);
}

/** @param {Show} show @param {string} name @param {string} key @returns {Promise<boolean>} */
const prefers = (show, name, key) =>
  new Promise((answer) =>
    show(() =>
      emptyPage(
        h("h1", null, "This browser has games of its own"),
        h("p", null, "They belong to another player, whom only this phrase brings back:"),
        phrase(key),
        primary("Stay as I am", () => answer(false)),
        button(h("span", null, "Become ", h("bdi", null, name)), () => answer(true)),
      ),
    ),
  );

/** @param {string} key */
const phrase = (key) => h("p", { class: "phrase", translate: false }, key.replaceAll("-", " "));

export class Keeping {
  fold = folds();
  links = new Links();

  /** @param {Show} show */
  draw(show) {
    const { fold } = this;
    const own = recallPlayer();
    /** @param {string} typed */
    const enter = (typed) => restore(show, typed).then(() => location.reload());
    const field = { label: "Recovery phrase", autocomplete: "off", autocapitalize: "none" };
    const restoring = () => nameForm("Enter", enter, field);
    if (!own) return panel("Played here on another device?", restoring());
    return panel(
      "Your devices and data",
      note("There is no account. Your games belong to whoever has your recovery phrase."),
      h(
        "div",
        null,
        fold("Use another device", () => this.carrying(own.key)),
        fold("Enter a recovery phrase", restoring),
        fold("Download or delete", () => this.data()),
      ),
    );
  }

  /** @param {string} key */
  carrying(key) {
    async function replace() {
      keep("player", { ...recallPlayer(), key: (await asPlayer("me/key", {})).key });
      toast("Replaced. The old phrase and link no longer work");
      redraw();
    }
    const help = "Open it on your other device. Show it to nobody else.";
    return [
      this.links.offer("Your private link", `me/games#key=${key}`, help),
      h("p", null, "Or write down this phrase, in case this browser forgets you:"),
      phrase(key),
      this.fold("Has someone else seen them?", () => [
        note("New ones stop the old from working. Your other devices will need the new phrase."),
        button("Replace the phrase and the link", () => replace().catch(complain)),
      ]),
    ];
  }

  data() {
    async function erase() {
      await call("me/delete", { body: {}, key: recallPlayer()?.key, seconds: 300 });
      forgetEverything();
      location.assign(address("."));
    }
    const warning = () => [
      h(
        "p",
        null,
        "Your ratings, your history and your games with bots go for good. Games with other people stay, without your name. A club of yours goes to another member.",
      ),
      button("Delete everything about me", () => erase().catch(complain)),
    ];
    return [
      button("Download everything", () => download("me/export", "mindtable.json").catch(complain)),
      this.fold("Delete…", warning),
    ];
  }
}
