import { h } from "../../shell/lib/draw.js";
import { button } from "../../shell/ui/controls.js";

export function screen(source, page = {}) {
  function draw() {
    const { view, status } = source.now;
    const card = (card) =>
      button(`Play the ${card}`, () => source.play({ card }), {
        off: source.locked || (view.turn !== view.seat && "It is not your turn."),
      });
    return h(
      "main",
      { class: "page high-card" },
      h("h2", null, `Tricks: ${view.tricks.join(", ")}`),
      status === "over" ? page.afterwards?.() : view.hand.map(card),
    );
  }
  return { draw, tools: () => null, happened() {} };
}
