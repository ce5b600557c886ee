/** The notes of an *assisted* table: what you have been shown of each player, and when. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { button, textButton } from "../../shell/ui/controls.js";
import { note, spoken } from "../../shell/ui/elements.js";
import { byKind, token } from "../cards/cards.js";

/** @import { Card } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

export const DOUBT = "A ? means that they have since lost a card that you did not see.";

/** @param {Table} table @param {number} seat */
export const sightings = (table, seat) =>
  (table.notes?.[seat] ?? []).map((it) => ({ ...it, card: table.card(it.card) }));

/** @param {{card: Card}} sighting */
const isAffinity = ({ card }) => card.kind === "affinity";

/** Every rival's Affinities. A player's own sheet has their other cards too. @param {Table} table */
export function notes(table) {
  const pages = table.seats.map((_, seat) => {
    const seen = sightings(table, seat);
    const rest = seen.filter((it) => !isAffinity(it)).length;
    const more = () => table.open({ player: seat });
    return (
      seat !== table.view.seat &&
      h(
        "li",
        null,
        h("h3", null, table.who(seat), rest > 0 && textButton(`${rest} more seen`, more)),
        seenList(table, seen.filter(isAffinity), "No Affinity seen."),
      )
    );
  });
  return [
    h("ul", { class: "mg-notes stacked" }, pages),
    note(`Where you last saw each Affinity, and in which round. ${DOUBT}`),
  ];
}

/** @param {Table} table @param {ReturnType<typeof sightings>} seen @param {string} none */
export function seenList(table, seen, none) {
  if (!seen.length) return note(none);
  const items = [...seen]
    .sort((a, b) => byKind(a.card, b.card))
    .map(({ card, pile, round, doubted }) =>
      h(
        "li",
        { key: card.id },
        button(
          [
            token(card),
            h(
              "span",
              null,
              h("b", null, h("bdi", null, card.name), doubted && ["?", spoken(" may be gone")]),
              " ",
              h("small", null, `${capital(pile)}, round ${round}`),
            ),
          ],
          () => table.open({ card: card.id }),
          { kind: classes("mg-sighting list-button", doubted && "mg-doubted") },
        ),
      ),
    );
  return h("ul", { class: "mg-sightings" }, items);
}
