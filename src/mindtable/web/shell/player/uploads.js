/** The way in for a record file, and the records that this browser has uploaded. */

import { dayOf } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { callOnce, codeOf } from "../lib/api.js";
import { h, update } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { forgetPast, keepPast, recallPast } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { fileButton } from "../ui/controls.js";
import { caution, linkList, note, panel } from "../ui/elements.js";
import { hideable } from "../ui/hideable.js";

/** @import { PastGame } from "../lib/storage.js" */

const MAX_UPLOAD_BYTES = 1 << 20;

export class Uploads {
  /** Those that are hidden meanwhile stay here, for the Undo. */
  records = recallPast();
  uploading = false;
  refusal = "";

  draw() {
    const { records, uploading, refusal } = this;
    if (browser.locked && !records.length) return null;
    const label = uploading ? "Checking the record…" : "Upload a record";
    const options = { id: "upload", off: uploading && "It takes a moment." };
    const kept = recallPast().map((it) => it.replay);
    return panel(
      "Review a record",
      linkList(records.map((it) => row(it, !kept.includes(it.replay)))),
      !browser.locked && [
        fileButton(label, (file) => this.upload(file), options),
        note("Any game’s record, finished or not, of up to 1\u00a0MiB."),
      ],
      h("div", { class: "refusal", role: "alert" }, refusal && caution(refusal)),
    );
  }

  /** As bytes, since the server reads every encoding. @param {File} file */
  async upload(file) {
    update(this, { uploading: true, refusal: "" });
    try {
      if (file.size > MAX_UPLOAD_BYTES)
        throw new Error("the file is too large: the limit is 1 MiB");
      const { replay } = await callOnce("replays", { method: "POST", body: file });
      keepPast({ replay, title: file.name, facts: "Uploaded", when: Date.now() });
      location.assign(address(`replay/${replay}`));
    } catch (error) {
      const { message: why } = /** @type {Error} */ (error);
      const id = codeOf(error) === "offline" ? "games:not-sent" : "games:not-accepted";
      update(this, { uploading: false, refusal: say(id, { file: file.name, why }) });
      document.querySelector(".refusal")?.scrollIntoView({ block: "nearest" });
    }
  }
}

/** @param {PastGame} game @param {boolean} hidden */
function row(game, hidden) {
  const { replay, title, facts, when } = game;
  const entry = { href: address(`replay/${replay}`), title, facts: `${facts} · ${dayOf(when)}` };
  return hideable(entry, hidden, () => (hidden ? keepPast(game) : forgetPast(replay)));
}
