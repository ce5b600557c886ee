/** Choosing the cards to name. */

import { h } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { caution, note } from "../../shell/ui/elements.js";
import { cardButton, counted } from "../cards/cards.js";
import { CLASHING, canClash, clashNames } from "../rules/terms.js";
import { commit } from "./buttons.js";
import { reading } from "./choosing.js";
import { copiesIn } from "./draft.js";

/** @import { LegalPick } from "../schema.js" */
/** @import { Table } from "../table/state.js" */
/** @import { Form, MakeMove } from "./pick.js" */

/** @param {Table} table @param {LegalPick} choice @param {number[]} asked @param {MakeMove} move @returns {Form} */
export function amongNames(table, { cards, least, most, ordered, from }, asked, move) {
  const { hand, memory, rules } = table.view;
  const own = [...hand, ...memory];
  const copies = copiesIn(cards);
  const names = (table.draft.picked ?? [])
    .flatMap((copy) => cards[copies.indexOf(copy)] ?? [])
    .slice(0, most);
  const kind = cards.length ? table.card(cards[0]).kind : "affinity";

  const items = cards.map((id) => {
    const place = names.indexOf(id);
    function tap() {
      const others = names.filter((it) => it !== id);
      const picked = copiesIn(place < 0 ? [...others, id].slice(-most) : others);
      table.change({ picked, tapped: id });
    }
    const flag = place >= 0 && (ordered ? `No. ${place + 1}` : "Name");
    const isFull = place < 0 && most > 1 && names.length === most;
    const off = isFull && say("mindgame/table:names-full", { most });
    const marks = { state: "mg-open", flag, off, "aria-pressed": place >= 0 };
    return h(
      "li",
      null,
      cardButton(table.card(id), tap, { ...marks, "aria-describedby": `mg-with-${id}` }),
      h("small", { id: `mg-with-${id}` }, own.includes(id) ? "Yours" : lastSeen(table, id)),
    );
  });
  const task = rich("mindgame/table:naming", {
    most,
    amount: counted(most, kind),
    order: ordered && most > 1 ? "surest" : "any",
    rivals: listed(asked.map((seat) => table.who(seat))),
    reached: asked.length,
  });
  const { dark, light } = clashNames(rules);
  /** @param {string[]} held */
  const clashes = (held) => canClash(rules) && CLASHING.every((id) => held.includes(id));
  const risky = !clashes(own) && clashes([...own, ...names]);
  const chosen = listed(names.map((id) => table.card(id).name)).join("");
  const count = most ? names.length : "none";
  const label = say("mindgame/table:name-them", {
    chosen,
    count,
    amount: counted(names.length, kind),
  });
  const off = names.length < least && say("mindgame/table:no-name");
  return {
    task,
    body: [
      h("ul", { class: "mg-cards mg-names" }, items),
      note(say("mindgame/table:names-heard", { memory: table.now.memory, from })),
      risky && caution(say("mindgame/table:could-clash", { dark, light })),
      kind !== "affinity" && reading(table, cards.map(table.card)),
    ],
    foot: commit(table, label, move(names), { off }),
  };
}

/** From the notes of an *assisted* table. @param {Table} table @param {string} id */
function lastSeen(table, id) {
  const seat = table.notes?.findIndex((page) => page.some((it) => it.card === id)) ?? -1;
  const doubted = table.notes?.[seat]?.find((it) => it.card === id)?.doubted;
  return seat >= 0 && [table.label(seat), doubted && "?"];
}
