/** The coach's moves as pictures, and the light on what its reasons speak of. */

import { h } from "../../shell/lib/draw.js";
import { perCent } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { bubbleOf, faceOf, party } from "../../shell/screen/felt.js";
import { spoken } from "../../shell/ui/elements.js";
import { cardName, cardsOf, houseName, houseOf, teamOf } from "../cards/names.js";
import { coin, crest, face, tile } from "../cards/pictures.js";
import { cardTip, houseTip } from "./tips.js";

/** @import { Option, Sketch } from "../../shell/screen/counsel.js" */
/** @import { Reason } from "../../shell/lib/schema.js" */
/** @import { Move } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** Whether its seat would then take its cards. @param {Reason} reason */
const isThreat = ({ kind }) => kind === "hands-turn";

/** @param {Table} table @param {Option} option @returns {Sketch} */
export function sketch(table, option) {
  /** @type {Move} */
  const move = option.move;
  const { type } = move;
  const odds =
    option.chance !== null && rich("mindwar/story:odds-of", { type, odds: perCent(option.chance) });
  if ("target" in move) {
    const { target } = move;
    const what = "card" in move ? face(move.card, cardTip(table, move.card)) : coin(teamOf(target));
    const words = type === "lead" && say("mindwar/story:leads");
    return { art: [what, party(table, [target])], words, to: [target], odds };
  }
  const { house, holders } = move;
  const to = [...new Set(Object.values(holders ?? {}))];
  /** @param {string} card */
  const named = (card) => tile(card, { alt: cardName(card), ...cardTip(table, card) });
  /** @param {number} seat */
  function share(seat) {
    const cards = cardsOf(house).filter((card) => holders?.[card] === seat);
    return h("span", null, faceOf(table, seat), spoken(table.nameOf(seat)), cards.map(named));
  }
  return {
    art: holders
      ? h("span", { class: "shares" }, to.map(share))
      : crest(house, houseTip(table, house)),
    words: say("mindwar/story:declare-house", { type, house: houseName(house) }),
    to,
    odds,
  };
}

/** A class for what the coach speaks of. @param {Table} table @param {"house" | "seat" | "cards"} part @param {string | number} value */
export function lit({ counsel }, part, value) {
  if (!counsel) return false;
  const { card, house = card && houseOf(card), target } = counsel.advised ?? {};
  const reasons = counsel.naming(part, value);
  const isAdvised = value === (part === "seat" ? target : house);
  const isExposed = part === "house" && reasons.some(({ kind }) => kind === "exposes");
  if (isExposed || reasons.some(isThreat)) return "endangered";
  return isAdvised ? "hinted" : reasons.length > 0 && "noted";
}

/** The cards that a seat would then take. @param {Table} table @param {number} seat */
export function threat(table, seat) {
  const dangers = table.counsel?.naming("seat", seat).filter(isThreat) ?? [];
  const cards = [...new Set(dangers.flatMap(({ facts }) => Object(facts).cards ?? []))];
  const pictured = cards.slice(0, cards.length > 3 ? 2 : 3);
  const more = cards.length > pictured.length && `+${cards.length - pictured.length}`;
  const content = h(
    "span",
    { class: "threat" },
    "!",
    pictured.map((card) => tile(card)),
    more,
  );
  return dangers.length > 0 && bubbleOf("threat", content);
}
