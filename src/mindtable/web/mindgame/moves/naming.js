/** Choosing the Affinities to name. */

import { h } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { button } from "../../shell/ui/controls.js";
import { caution, note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { cardButton } from "../cards/cards.js";
import { CLASHING, canClash, clashNames } from "../rules/terms.js";
import { commit } from "./buttons.js";
import { copiesIn } from "./draft.js";
import { drafted, reached } from "./pay.js";

/** @import { LegalPick } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @param {Table} table @param {LegalPick} choice */
export function namingSheet(table, { cards, most, ordered }) {
  const { action, target, move } = drafted(table);
  const { hand, memory, rules, clash } = table.view;
  const own = [...hand, ...memory];
  const copies = copiesIn(cards);
  const names = (table.draft.picked ?? [])
    .flatMap((copy) => cards[copies.indexOf(copy)] ?? [])
    .slice(0, most);
  const close = () => table.change({ picking: false });

  const items = cards.map((id) => {
    const place = names.indexOf(id);
    function tap() {
      const others = names.filter((it) => it !== id);
      // One name too many lets go of the oldest.
      table.change({ picked: copiesIn(place < 0 ? [...others, id].slice(-most) : others) });
    }
    const flag = place >= 0 && (ordered ? `No. ${place + 1}` : "Name");
    const marks = { state: "mg-open", flag, "aria-pressed": place >= 0 };
    return h(
      "li",
      null,
      cardButton(table.card(id), tap, { ...marks, "aria-describedby": `mg-with-${id}` }),
      h("small", { id: `mg-with-${id}` }, own.includes(id) ? "Yours" : lastSeen(table, id)),
    );
  });
  const rivals = reached(table, target).map((seat) => table.who(seat));
  const task = rich("mindgame/table:naming", {
    amount: most === 1 || most < cards.length ? most : "any",
    order: ordered && most > 1 ? "surest" : "any",
    rivals: listed(rivals),
    reached: rivals.length,
  });
  const { dark, light } = clashNames(rules);
  const risky =
    canClash(rules) && !clash && CLASHING.every((id) => [...own, ...names].includes(id));
  const chosen = listed(names.map((id) => table.card(id).name)).join("");
  const label = say("mindgame/table:name-them", { chosen, count: names.length });
  const off = !names.length && say("mindgame/table:no-name");
  return sheet(`naming-${table.now.seq}`, {
    title: h("bdi", null, table.card(action.card).name),
    close,
    body: [
      h("p", null, task),
      h("ul", { class: "mg-cards mg-names" }, items),
      note(say("mindgame/table:names-heard", { memory: table.now.memory })),
      risky && caution(say("mindgame/table:could-clash", { dark, light })),
    ],
    foot: [
      button("Back", close, { id: "back" }),
      commit(table, label, { ...move, pick: names }, { off }),
    ],
  });
}

/** From the notes of an *assisted* table. @param {Table} table @param {string} id */
function lastSeen(table, id) {
  const seat = table.notes?.findIndex((page) => page.some((it) => it.card === id)) ?? -1;
  const doubted = table.notes?.[seat]?.find((it) => it.card === id)?.doubted;
  return seat >= 0 && [table.label(seat), doubted && "?"];
}
