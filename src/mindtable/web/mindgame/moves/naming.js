/** Choosing the Affinities to name. */

import { h } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { button } from "../../shell/ui/controls.js";
import { caution, note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { affinities, cardButton } from "../cards/cards.js";
import { CLASHING, canClash, clashing } from "../rules/terms.js";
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
  const amount =
    most === 1
      ? "an Affinity"
      : most < cards.length
        ? `up to ${affinities(most)}`
        : "any Affinities";
  const rivals = reached(table, target).map((seat) => table.who(seat));
  const risky =
    canClash(rules) && !clash && CLASHING.every((id) => [...own, ...names].includes(id));
  const label =
    names.length > 2
      ? affinities(names.length)
      : listed(names.map((id) => table.card(id).name)).join("");
  return sheet(`naming-${table.now.seq}`, {
    title: h("bdi", null, table.card(action.card).name),
    close,
    body: [
      h(
        "p",
        null,
        h("b", null, `Name ${amount}`),
        rivals.length > 0 && [" to ", listed(rivals)],
        ordered && most > 1 ? ", surest first: you stop at your first miss." : ".",
      ),
      h("ul", { class: "mg-cards mg-names" }, items),
      note(
        table.assisted && "Under a card is the player that you last saw it with. ",
        "The whole table hears each name, and sees each hit.",
      ),
      risky && caution(`This could leave you with ${clashing(rules, "and")}, which bars a win.`),
    ],
    foot: [
      button("Back", close, { id: "back" }),
      commit(
        table,
        `Name ${label}`.trim(),
        { ...move, pick: names },
        { off: !names.length && "First tap an Affinity to name." },
      ),
    ],
  });
}

/** From the notes of an *assisted* table. @param {Table} table @param {string} id */
function lastSeen(table, id) {
  const seat = table.notes?.findIndex((page) => page.some((it) => it.card === id)) ?? -1;
  const doubted = table.notes?.[seat]?.find((it) => it.card === id)?.doubted;
  return seat >= 0 && [table.label(seat), doubted && "?"];
}
