/** Who sits where: the lobby's seats, the latecomers, and everyone's score. */

import { classes, h, redraw } from "../lib/draw.js";
import { capital, plural } from "../lib/text.js";
import { button, menu } from "../ui/controls.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Game } from "../games/types.js" */
/** @import { SeatInfo } from "../lib/schema.js" */

/** @param {LiveTable} live @param {Game} game */
export function seatGroups(live, game) {
  const groups = game.groups(live.now.seats.length).map(({ tone, title, seats }) => {
    const rows = seats.map((number) => seatRow(live, game, number));
    return h("div", { class: classes("group", tone) }, h("h3", null, title), h("ul", null, rows));
  });
  return h("div", { class: "groups" }, groups);
}

/** @param {Game} game @returns {[string, string][]} */
export const botOptions = (game) => game.bots.map((level) => [level, `${capital(level)} bot`]);

/** @param {LiveTable} live @param {Game} game @param {number} number */
function seatRow(live, game, number) {
  const { isHost } = live;
  const { seats, seat: mine } = live.now;
  const seat = seats[number];
  const isPerson = seat && !seat.bot;
  const tags = [
    number === mine && "you",
    seat?.host && "host",
    seat && (seat.bot ? !isHost : !seat.present) && whereabouts(seat),
    seat?.wins && plural(seat.wins, "win"),
  ];
  /** @param {string} level */
  const place = (level) => live.post("bots", { seat: number, level: level || null });
  return h(
    "li",
    { key: number, class: classes("place", !seat && "free", number === mine && "mine") },
    h(
      "span",
      { class: "who" },
      seat ? h("bdi", null, seat.name) : "Free",
      h("small", null, tags.filter(Boolean).join(" · ")),
    ),
    isPerson && isHost && number !== mine && personMenu(live, game, number),
    !isPerson &&
      isHost &&
      menu(
        `Bot in seat ${number + 1}`,
        [["", "No bot"], ...botOptions(game)],
        seat?.bot ?? "",
        place,
      ),
    !isPerson &&
      mine !== null &&
      button("Sit", () => live.post("sit", { seat: number }), {
        "aria-label": `Sit in seat ${number + 1}`,
      }),
  );
}

/** What the host can do with a guest. @param {LiveTable} live @param {Game} game @param {number} number */
function personMenu(live, game, number) {
  const { seats } = live.now;
  const groups = game.groups(seats.length);
  /** @type {[string, string][]} */
  const swaps = groups.flatMap((group) =>
    group.seats.flatMap((other, n) => {
      const free = `Free ${groups.length > 1 ? `${capital(group.tone)} ` : ""}seat ${n + 1}`;
      const name = seats[other]?.name;
      return other === number ? [] : [[String(other), name ? `Swap with ${name}` : free]];
    }),
  );
  /** @param {string} wish */
  async function act(wish) {
    if (wish === "remove") await live.post("remove", { seat: number });
    else if (wish) await live.post("swap", { seats: [number, Number(wish)] });
    redraw();
  }
  const label = `Move or remove ${seats[number]?.name}`;
  return menu(label, [["", "Move…"], ...swaps, ["remove", "Remove from the table"]], "", act);
}

/** The host's answers to those who ask for a seat. @param {LiveTable} live @param {Game} game */
export function latecomers(live, game) {
  const { seats, waiting } = live.now;
  const groups = game.groups(seats.length);
  return waiting.map(({ number: latecomer, name }) => {
    const places = groups.flatMap((group) =>
      group.seats.flatMap((seat) => {
        if (seats[seat] && !seats[seat]?.bot) return [];
        const label = [groups.length > 1 && [group.title, ": "], seats[seat]?.name ?? "free seat"];
        return button(label, () => live.post("admit", { latecomer, seat }));
      }),
    );
    const refuse = button("Not now", () => live.post("admit", { latecomer, seat: null }));
    return h(
      "div",
      { key: latecomer, class: "field" },
      h("p", null, h("b", null, h("bdi", null, name), " would like a seat."), " Whose?"),
      h("div", { class: "row wrap" }, places, refuse),
    );
  });
}

/** @param {SeatInfo} seat */
const whereabouts = ({ bot, present, stand_in: standIn }) =>
  bot ? `${bot} bot` : standIn ? "away, a bot plays" : present ? "here" : "away";

/** Everyone at the table, with the evening's score once there is one. @param {LiveTable} live */
export function roster(live) {
  const { seats, seat: mine, games_played: played } = live.now;
  const rows = seats
    .flatMap((seat, number) => (seat ? [{ seat, number }] : []))
    .sort((a, b) => b.seat.wins - a.seat.wins)
    .map(({ seat, number }) => {
      const tags = [number === mine ? "you" : whereabouts(seat), seat.host && "host"];
      return h(
        "li",
        { key: number },
        h("bdi", null, seat.name),
        h("small", null, tags.filter(Boolean).join(" · ")),
        played > 0 && h("b", null, plural(seat.wins, "win")),
      );
    });
  return h("ul", { class: "roster" }, rows);
}
