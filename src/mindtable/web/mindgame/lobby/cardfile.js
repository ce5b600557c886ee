/** Uploading a card file, which the player then keeps. The designer says what its bytes cannot. */

import { h, update } from "../../shell/lib/draw.js";
import { asPlayer } from "../../shell/lib/me.js";
import { rich, say } from "../../shell/lib/words.js";
import { button, fileButton } from "../../shell/ui/controls.js";
import { findings, named, note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { Component } from "../../vendor/preact.module.js";

/** @import { KeptSet, Made, Reading } from "../../shell/lib/schema.js" */

/** @typedef {{use: (made: Made & {set: KeptSet}) => unknown}} Props */

const MOST_MIB = 16;
const SEND_SECONDS = 360;

/** @extends {Component<Props>} */
class CardUpload extends Component {
  busy = false;
  /** @type {{file: File, readings: Reading[]} | null} */
  question = null;
  /** @type {{file: File, why: string[]} | null} */
  refusal = null;

  /** @param {File} file @param {string} [encoding] */
  async send(file, encoding) {
    update(this, { busy: true, question: null, refusal: null });
    try {
      const made = await upload(file, encoding);
      const { set, readings, faults } = made;
      if (set) await this.props.use({ ...made, set });
      else if (readings.length && !encoding) this.question = { file, readings };
      else this.refusal = { file, why: faults.map((it) => it.message) };
    } catch (error) {
      this.refusal = { file, why: [Object(error).message] };
    }
    update(this, { busy: false });
  }

  render() {
    const { busy, question, refusal } = this;
    const options = { id: "upload", off: busy && say("mindgame/upload:reading") };
    return [
      fileButton(busy ? "Reading it…" : "Upload a set", (file) => this.send(file), options),
      refusal &&
        findings(
          "alert",
          rich("mindgame/upload:not-used", { file: named(refusal.file.name) }),
          refusal.why,
        ),
      question &&
        sheet("encoding", {
          title: say("mindgame/upload:which-reading"),
          close: () => update(this, { question: null }),
          body: [
            h("p", null, say("mindgame/upload:why-we-ask")),
            question.readings.map(({ encoding, sample }) =>
              button(
                [h("bdi", null, sample.join(" · ")), h("span", { class: "help" }, encoding)],
                () => this.send(question.file, encoding),
                { kind: "button mg-encoding", id: `encoding-${encoding}` },
              ),
            ),
            note(say("mindgame/upload:none-right")),
          ],
        }),
    ];
  }
}

/** The button, and why a file was refused. @param {Props["use"]} use is called once a set is kept */
export const cardUpload = (use) => h(CardUpload, { use });

/** @param {File} file @param {string} [encoding] @returns {Promise<Made>} */
async function upload(file, encoding) {
  if (file.size > MOST_MIB * 2 ** 20)
    throw new Error(say("mindgame/upload:large", { mib: MOST_MIB }));
  const name = file.name.replace(/\.\w+$/, "");
  const query = new URLSearchParams({ game: "mind-game", name, ...(encoding && { encoding }) });
  return asPlayer(`sets/upload?${query}`, file, SEND_SECONDS);
}
