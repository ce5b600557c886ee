/** Coming in: asking for a seat, or for your own back. */

import { glanceAt } from "../lib/api.js";
import { complain, h, signal } from "../lib/draw.js";
import { asPlayer, hasChanged, ownName, setName } from "../lib/me.js";
import { rich } from "../lib/words.js";
import { button, folds } from "../ui/controls.js";
import { named, panel } from "../ui/elements.js";
import { choose } from "../ui/questions.js";
import { joinForm } from "./joining.js";
import { nameForm } from "./seating.js";

/** @import { LiveTable } from "./socket.js" */
/** @import { Content } from "../lib/draw.js" */

const fold = folds();

/** @param {LiveTable} live @param {"join" | "knock"} route @param {{name: string, namesake?: boolean}} wish */
async function enter(live, route, wish) {
  await asPlayer(`${live.path}/${route}`, wish);
  live.connect(); // with the cookie, if it is new
  return true;
}

/** @param {LiveTable} live @param {string} name */
async function askBack(live, name) {
  if (!ownName()) await setName(name);
  return enter(live, "knock", { name });
}

/** @param {string} name @param {string} other */
const isSameName = (name, other) => !name.localeCompare(other, "en", { sensitivity: "base" });

/** @param {LiveTable} live @param {"join" | "knock"} route @param {string} name */
export async function takeSeat(live, route, name) {
  const { seats, leavers, parting } = live.now;
  const person = seats.find((it) => it && !it.bot && !it.went_home && isSameName(name, it.name));
  if (person && (await hasChanged())) {
    signal("other-player"); // that may be this very browser, in another tab
    return false;
  }
  const known = person ?? (!parting && leavers.find((it) => it.wins && isSameName(name, it.name)));
  const isThem = known ? await isThatYou(known.name, Boolean(person?.present)) : false;
  if (isThem === null) return false;
  if (known && isThem) await askBack(live, known.name);
  else await setName(name).then(() => enter(live, route, { name, namesake: true }));
  return true;
}

/** @param {string} name @param {boolean} present */
function isThatYou(name, present) {
  const fold = folds();
  const body = () => [
    h("p", null, rich("notices:namesake", { name: named(name), where: present ? "here" : "away" })),
    present ? joinForm()[0] : fold("Quicker: a code, or your phrase", joinForm),
  ];
  /** @type {[Content, boolean, boolean?][]} */
  const answers = [[["No, I am another ", named(name)], false]];
  if (!present) answers.push(["Yes, ask the host", true, true]);
  return choose("Is that you?", body, answers);
}

/** A link from whoever runs the site. @param {string} table @param {string} code */
export async function redeem(table, code) {
  await asPlayer(`tables/${table}/retake`, { code });
  const { seat, seats } = await glanceAt(table);
  const name = seats[seat ?? -1]?.name;
  if (name && !ownName()) await setName(name);
}

/** A button for each absent person, for a browser with no place at the table. @param {LiveTable} live */
export function waysBack(live) {
  const { seats, next, parting } = live.now;
  if (live.hasPlace || live.barred || next || parting?.can_retake) return [];
  return seats.flatMap((seat, number) => {
    if (!seat || seat.present || seat.went_home) return [];
    const label = h("span", null, "I was playing as ", named(seat.name));
    return button(label, () => askBack(live, seat.name).catch(complain), { id: `was-${number}` });
  });
}

/** As a message's value. @param {LiveTable} live */
export const hostOf = (live) => ({ host: named(live.now.seats.find((seat) => seat?.host)?.name) });

/** For someone with no seat in a lobby. @param {LiveTable} live @param {string} game its title */
export function welcome(live, game) {
  const { waiting, closed, seat, seats } = live.now;
  if (seat !== null) return null;
  if (waiting.some((guest) => guest.you)) {
    return panel(
      "Waiting for a seat",
      h("p", null, rich("table:host-asked", hostOf(live))),
      button("Cancel", () => live.post("leave")),
      fold("I have a code, or my phrase", joinForm),
    );
  }
  if (live.barred) return panel("You can watch", h("p", null, rich("table:barred", hostOf(live))));
  if (live.now.parting?.can_retake) return null;
  const ways = waysBack(live);
  const back = h(
    "div",
    null,
    ways.length > 0 &&
      fold("I was playing as…", () => h("div", { class: "row wrap" }, ways), "was"),
    fold("I have a code, or my phrase", joinForm),
  );
  if (closed)
    return panel("This table is closed", h("p", null, "You can watch, but not join."), back);
  if (!seats.includes(null)) {
    return panel(
      "Every seat is taken",
      h("p", null, rich("table:full", hostOf(live))),
      nameForm("Ask for a seat", (name) => takeSeat(live, "knock", name)),
      back,
    );
  }
  return panel(
    "Take a seat",
    h("p", null, rich("table:invitation", { ...hostOf(live), game })),
    nameForm("Join", (name) => takeSeat(live, "join", name)),
    back,
  );
}
