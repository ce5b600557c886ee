/** What keeps a player theirs: their devices and their phrase; and downloading or deleting it all. */

import { joinForm, needsPhrase, Pairing } from "../connection/joining.js";
import { dayOf } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { call, codeOf, sender } from "../lib/api.js";
import { complain, h, signal, update } from "../lib/draw.js";
import { browser, recognise } from "../lib/me.js";
import { forgetEverything } from "../lib/storage.js";
import { rich, say } from "../lib/words.js";
import { button, folds, linkButton, primary } from "../ui/controls.js";
import { named, note, panel } from "../ui/elements.js";
import { confirmed } from "../ui/questions.js";

/** @import { Device, Me } from "../lib/schema.js" */

const DELETE_SECONDS = 300;

export class Keeping {
  /** @type {Device[]} */
  devices = [];
  /** Only the server's hash of it outlasts this page. */
  phrase = "";
  fold = folds();
  pairing = new Pairing(() => this.load().catch(complain));

  async load() {
    update(this, { devices: await call("me/devices") });
  }

  draw() {
    const { fold } = this;
    const { me } = browser;
    if (!me) return panel("Played here on another device?", joinForm());
    const phrase = me.has_phrase ? "Replace your recovery phrase" : "Get a recovery phrase";
    return panel(
      "Your devices and data",
      h(
        "ul",
        { class: "resume devices" },
        this.devices.map((device) => this.row(me, device)),
      ),
      h(
        "div",
        null,
        fold("Add a device", () => this.pairing.draw("me/games")),
        fold("Enter a code or a recovery phrase", joinForm),
        !this.offersPhrase && fold(phrase, () => this.phraseMaker(me), "phrase"),
        fold("Download or delete", () => this.data(), "data"),
      ),
    );
  }

  get offersPhrase() {
    return Boolean(this.phrase || needsPhrase());
  }

  /** For the top of the page, once there is something to lose. */
  offer() {
    const { me } = browser;
    return me && this.offersPhrase && panel("Your recovery phrase", this.phraseMaker(me));
  }

  /** @param {Me} me */
  phraseMaker({ has_phrase: replaces }) {
    if (this.phrase)
      return [
        h(
          "p",
          { class: "phrase", translate: false, tabIndex: -1 },
          this.phrase.replaceAll("-", " "),
        ),
        h("p", null, say("devices:phrase-shown")),
      ];
    const make = async () => {
      const cost = say("devices:phrase-replaced");
      if (replaces && !(await confirmed("Replace your phrase?", cost, "Replace it"))) return;
      update(this, { phrase: (await call("me/key", { body: {} })).key });
      /** @type {HTMLElement | null} */ (document.querySelector(".phrase:not(.code)"))?.focus();
      await Promise.all([recognise(), this.load()]);
    };
    const label = replaces ? "Replace the phrase" : "Show my phrase";
    return [
      h("p", null, say("devices:about-phrase", { phrase: replaces ? "kept" : "none" })),
      primary(label, () => make().catch(complain), { id: "new-phrase" }),
    ];
  }

  /** @param {Me} me @param {Device} device */
  row(me, { device, label, added, seen, this: isThis }) {
    const action = `Sign out ${isThis ? "this device" : label}`;
    const signOut = async () => {
      const hasWayBack = me.has_phrase || this.devices.length > 1;
      const which = !isThis ? "other" : hasWayBack ? "this" : "last";
      if (!(await confirmed(`${action}?`, say("devices:signing-out", { which }), "Sign out")))
        return;
      if (isThis) return leave("me/sign-out", { device });
      await call("me/sign-out", { body: { device } });
      await this.load();
    };
    const facts = `${isThis ? "This device" : `Last used ${dayOf(seen)}`} · added ${dayOf(added)}`;
    return h(
      "li",
      { key: device },
      h("p", null, h("b", null, label), h("span", null, facts)),
      button("Sign out", () => signOut().catch(complain), { kind: "tool", "aria-label": action }),
    );
  }

  data() {
    const warning = () => [
      h("p", null, say("devices:deleting")),
      note(rich("devices:deleting-whom", { name: named(browser.me?.name) })),
      button("Delete everything about me", () => leave("me/delete").catch(complain), {
        id: "erase",
      }),
    ];
    return [
      linkButton("Download everything", address("api/me/export"), { download: "mindtable.json" }),
      note(say("devices:downloading")),
      this.fold("Delete…", warning, "delete"),
    ];
  }
}

/** Stop being this player, and start afresh. @param {string} route @param {object} [body] */
async function leave(route, body = {}) {
  sender.leaving = true;
  await call(route, { body, seconds: DELETE_SECONDS }).catch((error) => {
    sender.leaving = false;
    if (["merged", "signed_out"].includes(codeOf(error) ?? "")) signal("other-player");
    throw error;
  });
  forgetEverything();
  location.assign(address("."));
}
