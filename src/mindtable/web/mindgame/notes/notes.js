/** The notes of an *assisted* table: what you have been shown of each player, and when. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { button, spoken } from "../../shell/ui/controls.js";
import { byKind, token } from "../cards/cards.js";
import { sightings } from "./sightings.js";

/** @import { Table } from "../table/state.js" */
/** @import { Sighting } from "./sightings.js" */

export const DOUBT = "A ? means that they have since lost a card that you did not see.";

/** @param {Sighting} sighting */
const isAffinity = ({ card }) => card.kind === "affinity";

/** @param {Table} table @param {number} seat */
export const knownAffinities = (table, seat) => sightings(table)[seat].filter(isAffinity).length;

/** Every rival's Affinities. A player's own sheet has their other cards too. @param {Table} table */
export function notes(table) {
  const pages = sightings(table).map((seen, seat) => {
    const rest = seen.filter((it) => !isAffinity(it)).length;
    const more = () => table.open({ player: seat });
    return (
      seat !== table.view.seat &&
      h(
        "li",
        null,
        h(
          "h3",
          null,
          table.who(seat),
          rest > 0 && button(`${rest} more seen`, more, { kind: "link" }),
        ),
        seenList(table, seen.filter(isAffinity), "No Affinity seen."),
      )
    );
  });
  return [
    h("ul", { class: "mg-notes" }, pages),
    h("p", { class: "help" }, `Where you last saw each Affinity, and in which round. ${DOUBT}`),
  ];
}

/** @param {Table} table @param {Sighting[]} seen @param {string} none */
export function seenList(table, seen, none) {
  if (!seen.length) return h("p", { class: "help" }, none);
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
          { kind: classes("mg-sighting", doubted && "mg-doubted") },
        ),
      ),
    );
  return h("ul", { class: "mg-sightings" }, items);
}
