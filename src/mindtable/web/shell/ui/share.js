/** Links to give out: the invite, and the private one that moves a seat to another device. */

import { ROOT } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { h, redraw, toast } from "../lib/draw.js";
import { button } from "./controls.js";

/** @import { LiveTable } from "../connection/socket.js" */

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
const QUIET_ZONE = 3;

/** What the server has answered, by question; null while it has not. @type {Map<string, any>} */
const answers = new Map();

/** @param {string} path @param {object} [body] */
function answerTo(path, body) {
  const question = path + JSON.stringify(body);
  if (!answers.has(question)) {
    answers.set(question, null);
    call(path, { body }).then(
      (answer) => answers.set(question, answer) && redraw(),
      () => setTimeout(() => answers.delete(question), 5000),
    );
  }
  return answers.get(question);
}

/** An address on this site, as other devices can reach it. @param {string} path */
function outsideAddress(path) {
  const site = answerTo("site");
  if (!site) return null;
  const root = site.public_url ?? (THIS_MACHINE.test(ROOT.hostname) && site.lan_url);
  return new URL(path, root || ROOT);
}

/** @param {LiveTable} live */
export const invite = (live) =>
  shared("Invite link", `t/${live.id}`, "Scan it, or send the link. They need only a name.");

/** @param {string} label @param {string} path @param {string} help */
export const shared = (label, path, help) => offer(label, outsideAddress(path), help);

/** @param {LiveTable} live */
export function privateLink(live) {
  const url = outsideAddress(`t/${live.id}`);
  if (url) url.hash = `move=${live.token}`;
  const help = "Open it on your other device, and your seat moves there. Show it to nobody else.";
  return offer("Private link", url, help);
}

/** @param {string} label @param {URL | null} link @param {string} help */
function offer(label, link, help) {
  if (!link) return h("p", { class: "help" }, "Loading…");
  const url = link.href;
  /** @type {{current: HTMLInputElement | null}} */
  const field = { current: null };
  function copy() {
    field.current?.select();
    // Plain http has no navigator.clipboard, but the old command still works there.
    toast(document.execCommand("copy") ? "Link copied" : "The link is selected: copy it");
  }
  const share = () => navigator.share({ url }).catch(() => {});
  return [
    h(
      "div",
      { class: "row" },
      h("input", { type: "text", readOnly: true, value: url, "aria-label": label, ref: field }),
      button("Copy", copy),
      "share" in navigator && button("Share", share),
    ),
    THIS_MACHINE.test(link.hostname)
      ? h(
          "p",
          { class: "caution" },
          "This link works only on this computer. For phones on your network, restart the server with ",
          h("code", null, "--lan"),
          ". Your table will still be here.",
        )
      : h("div", { class: "row scan" }, qrCode(url, label), h("p", { class: "help" }, help)),
  ];
}

/** @param {string} text @param {string} label */
function qrCode(text, label) {
  /** @type {string[]} */
  const rows = answerTo("qr", { text })?.rows ?? [];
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
