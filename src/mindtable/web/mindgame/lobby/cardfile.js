/** Uploading a card file. The server reads its bytes, and the designer says what it cannot tell. */

import { call } from "../../shell/lib/api.js";
import { h, update } from "../../shell/lib/draw.js";
import { browser } from "../../shell/lib/me.js";
import { say } from "../../shell/lib/words.js";
import { button, fileButton } from "../../shell/ui/controls.js";
import { note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { Component } from "../../vendor/preact.module.js";

/** @import { CardReport, Reading } from "../../shell/lib/schema.js" */

/** @typedef {(name: string, cards: Promise<unknown>) => unknown} Use */
/** @typedef {{use: Use}} Props */

const MOST_KIB = 64;

/** @type {CardReport} */
const UNCHECKED = { faults: [], warnings: [], files: {}, readings: [] };

/**
 * The check needs the site's password. The table refuses a faulty set without it.
 * @param {unknown} cards @returns {Promise<CardReport>}
 */
export const check = async (cards) =>
  browser.locked ? UNCHECKED : call("cards", { body: { game: "mind-game", cards } });

/** @extends {Component<Props>} */
class CardUpload extends Component {
  /** @type {{readings: Reading[], answer: (encoding: string) => void} | null} */
  question = null;

  /** If the question is closed, this never ends, and nothing changes. @param {File} chosen */
  async read(chosen) {
    const file = await inBase64(chosen);
    const { readings } = await check({ file });
    if (!readings.length) return { file };
    const encoding = await new Promise((answer) =>
      update(this, { question: { readings, answer } }),
    );
    update(this, { question: null });
    return { file, encoding };
  }

  render() {
    const { question } = this;
    /** Not awaited, as it may never end. @param {File} file */
    const use = async (file) => void this.props.use(file.name, this.read(file));
    return [
      fileButton("Upload a set", use, { id: "upload" }),
      question &&
        sheet("encoding", {
          title: say("mindgame/upload:which-reading"),
          close: () => update(this, { question: null }),
          body: [
            h("p", null, say("mindgame/upload:why-we-ask")),
            question.readings.map(({ encoding, sample }) =>
              button(
                [h("bdi", null, sample.join(" · ")), h("span", { class: "help" }, encoding)],
                () => question.answer(encoding),
                { kind: "button mg-encoding", id: `encoding-${encoding}` },
              ),
            ),
            note(say("mindgame/upload:none-right")),
          ],
        }),
    ];
  }
}

/** The cards may fail with a message for the designer. @param {Use} use */
export const cardUpload = (use) => h(CardUpload, { use });

/** @param {File} file */
async function inBase64(file) {
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name)) throw new Error(say("mindgame/upload:workbook"));
  if (file.size > MOST_KIB * 1024) throw new Error(say("mindgame/upload:large", { kib: MOST_KIB }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
