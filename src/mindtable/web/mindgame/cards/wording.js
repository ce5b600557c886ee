/** A designer's own wording. What the card really does is always one tap behind it. */

import { h, redraw } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { Component } from "../../vendor/preact.module.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Card } from "../schema.js" */

/** @typedef {{card: Card}} Props */

/** @extends {Component<Props>} */
class Wording extends Component {
  state = { turned: false };

  /** @param {Event} event */
  turn = (event) => {
    event.stopPropagation(); // or a tip would close
    this.setState({ turned: !this.state.turned }, redraw); // a tip is then placed again
  };

  render() {
    const { text, wording } = this.props.card;
    const side = this.state.turned ? "text" : "wording";
    return h(
      "button",
      { type: "button", class: "mg-wording", "data-id": "wording", onClick: this.turn },
      h("bdi", null, this.state.turned ? text : wording),
      h("small", null, " ", say("mindgame/rules:wording", { side })),
    );
  }
}

/** @param {Card} card @param {boolean} [still] to leave out the tap @returns {Content} */
export function wordsOf(card, still) {
  if (!card.wording) return card.text;
  return card.text && !still
    ? h(Wording, { key: card.id, card })
    : h("bdi", { class: "mg-wording" }, card.wording);
}
