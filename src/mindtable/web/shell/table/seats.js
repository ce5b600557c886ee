/** Who sits where: the lobby's seats. */

import { levelsOnOffer } from "../games/choices.js";
import { classes, h } from "../lib/draw.js";
import { capital, plural } from "../lib/text.js";
import { button, labelled, menu } from "../ui/controls.js";
import { named } from "../ui/elements.js";
import { manageButton, smallTags, whereabouts } from "./people.js";

/** @import { Game } from "../games/types.js" */
/** @import { TablePage } from "./page.js" */

/** @param {TablePage} page */
export function seatGroups(page) {
  const { live, game } = page;
  const groups = game.groups(live.now.seats.length).map(({ tone, title, seats }) => {
    const rows = seats.map((number) => seatRow(page, number));
    const heading = h("h3", { class: "row" }, title);
    return h("div", { class: classes("group", tone) }, heading, h("ul", null, rows));
  });
  return h("div", { class: "groups" }, groups);
}

/** @param {Game} game @param {string | null} [chosen] */
export const botOptions = (game, chosen) =>
  labelled(levelsOnOffer(game, chosen), (level) => `${capital(level)} bot`);

/** @param {TablePage} page @param {number} number */
function seatRow(page, number) {
  const { live, game } = page;
  const { isHost } = live;
  const { seats, seat: mine } = live.now;
  const seat = seats[number];
  const isPerson = seat && !seat.bot;
  const tags = [
    number === mine && "you",
    seat?.host && "host",
    seat && (seat.bot ? !isHost : !seat.present) && whereabouts(seat),
    seat?.muted && "muted",
    seat?.wins && plural(seat.wins, "win"),
  ];
  /** @param {string} level */
  const place = (level) => live.post("bots", { seat: number, level: level || null });
  /** @type {[string, string][]} */
  const bots = [["", "No bot"], ...botOptions(game, seat?.bot)];
  return h(
    "li",
    { key: number, class: classes("place row", !seat && "free", number === mine && "mine") },
    h("span", { class: "who" }, seat ? named(seat.name) : "Free", smallTags(tags)),
    manageButton(page, number),
    !isPerson &&
      isHost &&
      menu(`bot-${number}`, `Bot in seat ${number + 1}`, bots, seat?.bot ?? "", place),
    !isPerson &&
      mine !== null &&
      button("Sit", () => live.post("sit", { seat: number }), {
        id: `sit-${number}`,
        "aria-label": `Sit in seat ${number + 1}`,
      }),
  );
}
