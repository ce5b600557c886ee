/** Who sits where: the lobby's seats. */

import { levelsOnOffer } from "../games/choices.js";
import { classes, h, update } from "../lib/draw.js";
import { capital, plural } from "../lib/text.js";
import { say } from "../lib/words.js";
import { button, choice, labelled } from "../ui/controls.js";
import { named, spoken } from "../ui/elements.js";
import { portrait } from "../ui/faces.js";
import { sheet } from "../ui/sheet.js";
import { smallTags, whereabouts } from "./people.js";

/** @import { TablePage } from "./page.js" */

/** @param {TablePage} page */
export function seatGroups(page) {
  const { live, game } = page;
  const groups = game.groups(live.now.seats.length).map(({ tone, title, seats }) => {
    const places = seats.map((number) => place(page, number));
    const heading = h("h2", { class: "row" }, title);
    return h("div", { class: classes("group", tone) }, heading, h("ul", null, places));
  });
  return h("div", { class: "groups" }, groups, seatSheet(page));
}

/** @param {TablePage} page @param {number} number */
function place(page, number) {
  const { seats, seat: mine } = page.live.now;
  const seat = seats[number];
  const tags = [
    number === mine && "you",
    seat?.host && "host",
    seat && (seat.bot || !seat.present) && whereabouts(seat),
    seat?.muted && "muted",
    seat?.wins && plural(seat.wins, "win"),
  ];
  const tap = tapOn(page, number);
  const content = [
    h("span", { class: "chair", "aria-hidden": true }, seat ? portrait(seat) : tap && "+"),
    h("b", null, seat ? named(seat.name) : "Free"),
    smallTags(tags),
  ];
  return h(
    "li",
    { key: number, class: classes("place", !seat && "free", number === mine && "mine") },
    tap
      ? button([content, spoken(tap.label)], tap.act, { id: tap.id, kind: "who" })
      : h("div", { class: "who" }, content),
  );
}

/** What a tap on a seat does, if anything. @param {TablePage} page @param {number} number */
function tapOn(page, number) {
  const { live } = page;
  const { seats, seat: mine } = live.now;
  const [seat, where] = [seats[number], { seat: number + 1 }];
  if (mine === null) return null;
  if (seat && !seat.bot) {
    const act = () => update(page, { managing: seat.name });
    if (number === mine) return { id: "face", label: say("settings:change-face"), act };
    return live.isHost && { id: `manage-${number}`, label: "Manage", act };
  }
  const pick = () => update(page, { picked: number });
  const sit = () => live.post("sit", { seat: number });
  return live.isHost
    ? { id: `place-${number}`, label: say("table:seat", where), act: pick }
    : { id: `sit-${number}`, label: say("table:sit-in", where), act: sit };
}

/** The host's choices for a seat that no person has. @param {TablePage} page */
function seatSheet(page) {
  const { live, game, picked: seat } = page;
  const holder = live.now.seats[seat ?? -1];
  if (seat === null || !live.isHost || (holder && !holder.bot)) {
    page.picked = null;
    return null;
  }
  const close = () => update(page, { picked: null });
  const value = holder?.bot ?? "";
  return sheet("seat", {
    title: say("table:seat", { seat: seat + 1 }),
    close,
    body: choice({
      name: "bot",
      label: "Bot",
      options: [["", "None"], ...labelled(levelsOnOffer(game, value), capital)],
      value,
      pick: (level) => live.post("bots", { seat, level: level || null }),
      help: value && game.aboutLevel(value),
    }),
    foot: [
      button("Sit here", () => live.post("sit", { seat }).then(close), { id: "sit" }),
      button("Done", close, { id: "done", kind: "button primary" }),
    ],
  });
}
