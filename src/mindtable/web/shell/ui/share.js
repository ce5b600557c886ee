/** A link to give out: to copy, to share or to scan. */

import { ROOT } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { h, redraw, toast } from "../lib/draw.js";
import { rich } from "../lib/words.js";
import { button } from "./controls.js";
import { caution, note } from "./elements.js";

/** @import { QRCode, SiteInfo } from "../lib/schema.js" */

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
const QUIET_ZONE = 3;
const RETRY_MS = 5000;

export class Links {
  /** What the server has answered, by question; null while it has not. @type {Map<string, any>} */
  answers = new Map();

  /** @param {string} path @param {object} [body] */
  answerTo(path, body) {
    const { answers } = this;
    const question = path + JSON.stringify(body);
    if (!answers.has(question)) {
      answers.set(question, null);
      call(path, { body }).then(
        (answer) => answers.set(question, answer) && redraw(),
        () => setTimeout(() => answers.delete(question), RETRY_MS),
      );
    }
    return answers.get(question);
  }

  /** An address on this site, as other devices can reach it. @param {string} label @param {string} path @param {string} [help] without it, the address is only shown */
  offer(label, path, help) {
    /** @type {SiteInfo | null} */
    const site = this.answerTo("site");
    if (!site) return note("Loading…");
    const root = site.public_url ?? (THIS_MACHINE.test(ROOT.hostname) && site.lan_url);
    const { href, host, hostname, pathname } = new URL(path, root || ROOT);
    const words = help ?? rich("table:join-at", { address: host + pathname });
    return [
      help && copyable(label, href),
      THIS_MACHINE.test(hostname)
        ? caution(words, h("br", null), rich("table:local-link"))
        : h(
            "div",
            { class: "row scan" },
            qrCode(label, this.answerTo("qr", { text: href })),
            note(words),
          ),
    ];
  }
}

/** @param {string} label @param {string} url */
function copyable(label, url) {
  /** @type {{current: HTMLInputElement | null}} */
  const field = { current: null };
  function copy() {
    field.current?.select();
    // Plain http has no navigator.clipboard, but the old command still works there.
    toast(document.execCommand("copy") ? "Link copied" : "The link is selected: copy it");
  }
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "row" },
    h("input", {
      type: "text",
      name: "link",
      readOnly: true,
      value: url,
      "aria-label": label,
      ref: field,
    }),
    button("Copy", copy),
    "share" in navigator && button("Share", share),
  );
}

/** @param {string} label @param {QRCode | null} code */
function qrCode(label, code) {
  const rows = code?.rows ?? [];
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return h(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": `${label} as a QR code` },
    h("path", { d: squares.join("") }),
  );
}
