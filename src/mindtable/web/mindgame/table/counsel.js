/** The coach's moves as pictures. */

import { h } from "../../shell/lib/draw.js";
import { rounded } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { faceOf, party, stamp } from "../../shell/screen/felt.js";
import { spoken } from "../../shell/ui/elements.js";
import { cardSum, kindMark, pileMark, small, token } from "../cards/cards.js";
import { targetsOf } from "./beats.js";
import { glyph } from "./signs.js";

/** @import { Option, Sketch } from "../../shell/screen/counsel.js" */
/** @import { Move } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table @param {Option} option @param {number} seat @returns {Sketch} */
export function sketch(table, { move, reason }, seat) {
  // An estimate, so it is as rough as in the coach's words.
  const tens = reason?.kind === "odds" ? rounded(10 * Object(reason.facts).chance) : null;
  const rough = tens !== null && say("mindgame/coach:roughly", { tens, percent: 10 * tens });
  const odds = rough && rich("mindgame/table:odds-of", { odds: rough });
  return { ...picture(table, { ...move, seat }), odds };
}

/** @param {Table} table @param {Move} move @returns {Sketch} */
function picture(table, move) {
  /** @param {string} id */
  const card = (id) => small(table.card(id));
  /** @param {string} type @param {string[]} [ids] @param {string} [source] */
  const words = (type, ids = [], source = "") =>
    say("mindgame/table:option", { type, count: ids.length, cards: cardSum(table, ids), source });
  switch (move.type) {
    case "attack":
    case "place": {
      const to = targetsOf(table, move).filter((it) => move.type === "place" || it !== move.seat);
      const pick = ("pick" in move && move.pick) || [];
      const { pay = [], discount } = move;
      const aim = to.length === 1 ? party(table, to) : to.map((it) => faceOf(table, it));
      const named = pick.map((id) => token(table.card(id)));
      return {
        art: [
          card(move.card),
          h("span", { class: "mg-aim" }, aim, named),
          pick.length > 0 && spoken(words("pick", pick)),
        ],
        words: [pay.length > 0 && words("pay", pay), discount && ` ${words("show", [discount])}`],
        to,
      };
    }
    case "pick": {
      const { cards = [], target } = move;
      if (table.view.question?.do === "may") {
        const agrees = target !== undefined;
        return {
          art: stamp(agrees),
          words: say(agrees ? "mindgame/moves:yes" : "mindgame/moves:no"),
        };
      }
      if (target !== undefined)
        return { art: party(table, [target]), words: words("seat"), to: [target] };
      const tokens = h("span", { class: "mg-aim" }, cards.map(table.card).map(token));
      const art = cards.length > 1 ? tokens : cards.length ? card(cards[0]) : glyph("nothing");
      return { art, words: words("pick", cards) };
    }
    case "pickup": {
      const { source, store } = move;
      const art =
        source === "memory" ? pileMark(source) : kindMark(source === "being" ? source : "affinity");
      const said = [
        words("pickup", [], source),
        source !== "inspiration" && ` ${words("store", store ? [store] : [])}`,
      ];
      return { art: [art, store && card(store)], words: said };
    }
    case "store":
      return move.card
        ? { art: [card(move.card), pileMark("memory")], words: words("store", [move.card]) }
        : { art: glyph("nothing"), words: words("store") };
    case "draw":
      return {
        art: kindMark(move.stack === "chi" ? "chi" : "affinity"),
        words: words("draw", [], move.stack),
      };
    default:
      return { art: glyph(move.type === "reveal" ? "gem" : "meditated"), words: words(move.type) };
  }
}

/** A class for a seat or a card that a reason speaks of. @param {Table} table @param {"seat" | "cards"} part @param {string | number} value */
export const noted = ({ counsel }, part, value) =>
  Boolean(counsel?.naming(part, value).length) && "noted";
