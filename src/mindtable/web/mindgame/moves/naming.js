/** Choosing the cards to name. */

import { h } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { faceOf } from "../../shell/screen/felt.js";
import { caution, note, spoken } from "../../shell/ui/elements.js";
import { cardButton, counted } from "../cards/cards.js";
import { CLASHING, canClash, clashNames } from "../rules/terms.js";
import { picksOf, reading } from "./choosing.js";
import { copiesIn } from "./draft.js";

/** @import { LegalPick } from "../schema.js" */
/** @import { Table } from "../table/state.js" */
/** @import { Form } from "./pick.js" */

/** @param {Table} table @param {LegalPick} choice @returns {Form} */
export function amongNames(table, choice) {
  const { cards, least, most, ordered, from, owner } = choice;
  const { hand, memory, rules, seat } = table.view;
  const own = [...hand, ...memory];
  const { chosen: names, control } = picksOf(table, choice);
  const kind = cards.length ? table.card(cards[0]).kind : "affinity";

  const items = copiesIn(cards).map((copy, n) => {
    const id = cards[n];
    const { tap, marks, place } = control(copy, id);
    const flag = place > 0 && say("mindgame/moves:named", { place: ordered ? place : 0 });
    const isOwn = own.includes(id);
    const state = isOwn && kind === "affinity" && !place && "mg-shut";
    const about = { "aria-describedby": `mg-with-${id}` };
    return h(
      "li",
      null,
      cardButton(table.card(id), tap, { ...marks, ...about, state, flag }),
      h(
        "small",
        { id: `mg-with-${id}` },
        isOwn ? say("mindgame/moves:yours") : seenWith(table, id),
      ),
    );
  });
  const task = rich("mindgame/moves:naming", {
    most,
    amount: counted(most, kind),
    order: ordered && most > 1 ? "surest" : "any",
    reach: owner === seat ? "all" : "one",
    target: table.who(owner),
  });
  const { dark, light } = clashNames(rules);
  /** @param {string[]} held */
  const clashes = (held) => canClash(rules) && CLASHING.every((id) => held.includes(id));
  const risky = !clashes(own) && clashes([...own, ...names]);
  return {
    task,
    // What comes and goes is above the cards, since a sheet grows upward.
    body: [
      risky && caution(say("mindgame/moves:could-clash", { dark, light })),
      h("ul", { class: "mg-cards mg-picks mg-names" }, items),
      from !== "mind" && note(say("mindgame/moves:name-hits", { from })),
      kind !== "affinity" && reading(table, cards),
    ],
    label: say("mindgame/moves:name-them", {
      chosen: listed(names.map((id) => table.card(id).name)).join(""),
      count: most ? names.length : "none",
      amount: counted(names.length, kind),
    }),
    cards: names,
    off: names.length < least && say("mindgame/moves:no-name"),
  };
}

/** From the notes of an *assisted* table. @param {Table} table @param {string} id */
function seenWith(table, id) {
  const seat = table.notes?.findIndex((page) => page.some((it) => it.card === id)) ?? -1;
  const doubted = table.notes?.[seat]?.find((it) => it.card === id)?.doubted;
  const told = spoken(say("mindgame/moves:last-seen"), " ");
  return seat >= 0 && [faceOf(table, seat), told, table.label(seat), doubted && "?"];
}
