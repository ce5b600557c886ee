/** The people at a table, and what the host can do about each. */

import { h, update } from "../lib/draw.js";
import { capital, plural } from "../lib/text.js";
import { say } from "../lib/words.js";
import { PLAIN_SEAT } from "../screen/source.js";
import { acceptsNoGain } from "../screen/stakes.js";
import { button, primary } from "../ui/controls.js";
import { named, note } from "../ui/elements.js";
import { facePicker } from "../ui/faces.js";
import { sheet } from "../ui/sheet.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { SeatInfo } from "../lib/schema.js" */
/** @import { TablePage } from "./page.js" */

/** @param {SeatInfo} seat */
export function whereabouts({ bot, present, stand_in: standIn, gave_up: gaveUp, went_home: left }) {
  if (bot) return `${bot} bot`;
  if (left) return "left";
  return gaveUp ? "out of this game" : standIn ? "away, a bot plays" : present ? "here" : "away";
}

/** @param {unknown[]} tags */
export const smallTags = (tags) => h("small", null, tags.filter(Boolean).join(" · "));

/** Everyone at the table, with the evening's score once there is one. @param {TablePage} page */
export function roster(page) {
  const { seats, seat: mine, games_played: played, leavers } = page.live.now;
  const gone = leavers.map((it, n) => ({
    seat: { ...PLAIN_SEAT, ...it, face: "", went_home: true },
    number: -1 - n,
  }));
  const rows = seats
    .flatMap((seat, number) => (seat && !seat.went_home ? [{ seat, number }] : []))
    .concat(gone)
    .sort((a, b) => b.seat.wins - a.seat.wins)
    .map(({ seat, number }) => {
      const tags = [
        number === mine ? "you" : whereabouts(seat),
        seat.host && "host",
        seat.muted && "muted",
        seat.hand_seen && "hand seen by someone who left",
      ];
      return h(
        "li",
        { key: number, class: "row" },
        h("span", null, named(seat.name), " ", smallTags(tags)),
        manageButton(page, number),
        played > 0 && h("b", null, plural(seat.wins, "win")),
      );
    });
  return h("ul", { class: "roster" }, rows);
}

/** @param {TablePage} page */
export const evening = (page) => [
  h("h3", null, say("table:evening", { played: page.live.now.games_played })),
  roster(page),
];

/** For the host, beside each other person. @param {TablePage} page @param {number} number */
function manageButton(page, number) {
  const { isHost, now } = page.live;
  const seat = now.seats[number];
  if (!isHost || now.next || !seat || seat.bot || seat.host) return null;
  return button("Manage", () => update(page, { managing: seat.name }), {
    id: `manage-${number}`,
    kind: "tool",
    "aria-label": `Manage ${seat.name}`,
  });
}

/** For the host, of another person; for anyone, of their own face. @param {TablePage} page */
export function personSheet(page) {
  const { live, managing } = page;
  const { seats, status } = live.now;
  const seat = seats.findIndex((it) => it?.name === managing);
  const person = seats[seat];
  const close = () => update(page, { managing: null });
  if (seat === live.now.seat) {
    const foot = primary("Done", close, { id: "done" });
    return sheet("face", {
      title: say("settings:pick-face"),
      close,
      body: facePicker(live.now),
      foot,
    });
  }
  if (!person || !live.isHost) {
    page.managing = null;
    return null;
  }
  /** @param {Content} label @param {string} route @param {object} body */
  const action = (label, route, body) =>
    button(label, async () => (await live.post(route, body)) && close());
  async function remove() {
    const accepts = await acceptsNoGain(live.now, "Remove them from this game?", "Remove");
    if (accepts && (await live.post("remove", { seat }))) close();
  }
  const swaps = otherSeats(page, seat).map(([other, label]) =>
    action(label, "swap", { seats: [seat, other] }),
  );
  const body = [
    status === "lobby" && h("div", { class: "row wrap" }, swaps),
    h(
      "div",
      { class: "row even" },
      action("Make host", "host", { seat }),
      action(person.muted ? "Unmute" : "Mute", "mute", { seat, muted: !person.muted }),
    ),
    status !== "over" && [
      button("Remove from the table", remove, { id: "remove" }),
      note(say("table:about-removing", { status })),
    ],
  ];
  return sheet("person", { title: h("bdi", null, person.name), close, body });
}

/** @param {TablePage} page @param {number} own @returns {[number, string][]} */
function otherSeats({ live, game }, own) {
  const { seats } = live.now;
  const groups = game.groups(seats.length);
  return groups.flatMap((group) =>
    group.seats.flatMap((other, n) => {
      const free = `Move to ${groups.length > 1 ? `${capital(group.tone)} ` : ""}seat ${n + 1}`;
      const name = seats[other]?.name;
      return other === own ? [] : [[other, name ? `Swap with ${name}` : free]];
    }),
  );
}
