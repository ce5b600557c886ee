/** Coming in: asking for a seat or for your own back, and the answers to that. */

import { joinForm } from "../connection/joining.js";
import { glanceAt } from "../lib/api.js";
import { complain, h, signal } from "../lib/draw.js";
import { asPlayer, hasChanged, ownName, setName } from "../lib/me.js";
import { rich } from "../lib/words.js";
import { acceptsNoGain } from "../screen/stakes.js";
import { button, folds, primary, textButton } from "../ui/controls.js";
import { named, question, strip } from "../ui/elements.js";
import { choose } from "../ui/questions.js";
import { setting } from "../ui/setting.js";
import { sideOf } from "./endings.js";
import { hostSets } from "./settings.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Snapshot, WaitingInfo } from "../lib/schema.js" */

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

/** The absent person whom a latecomer says they are. @param {Snapshot} table @param {WaitingInfo} guest */
export function returningAs({ seats }, { was }) {
  const seat = was === null ? null : seats[was];
  return seat && !seat.present ? seat : null;
}

/** @param {LiveTable} live @param {WaitingInfo} guest @param {number | null} seat */
async function answer(live, guest, seat) {
  const isFree = seat === null || seat === guest.had || !live.isHost;
  if (isFree || (await acceptsNoGain(live.now, "Give them that hand?", "Give it")))
    await live.post("admit", { latecomer: guest.number, seat });
}

/** What is asked of you about someone who wants a person's seat. @param {LiveTable} live @param {Game} game @param {WaitingInfo} guest */
export function vouching(live, game, guest) {
  const { seat, seats, status } = live.now;
  const { offered } = guest;
  const wanted = offered ?? guest.was;
  const whose = offered === null ? returningAs(live.now, guest) : seats[offered];
  if (seat === null || wanted === null || !whose) return null;
  const team = sideOf(live.now, game, wanted).filter((it) => it !== wanted);
  const name = named(whose.name);
  const [yes, no] = [wanted, null].map((it) => () => answer(live, guest, it));
  if (
    offered !== null &&
    !team.includes(seat) &&
    team.some((it) => seats[it]?.present && !seats[it]?.bot)
  )
    return (
      live.isHost && strip(rich("notices:teammate-decides", { name }), textButton("Cancel", no))
    );
  if (!live.isHost && (offered === null || !team.includes(seat))) return null;
  return question(
    wanted === guest.was
      ? rich("notices:is-it-them", { name, status })
      : rich("notices:may-take-over", { name, guest: named(guest.name) }),
    button("Yes, let them in", yes, { id: "admit" }),
    button("No", no),
  );
}

/** Those who wait for any seat at all. @param {Snapshot} now */
export const newcomersAt = (now) =>
  now.waiting.filter((guest) => !returningAs(now, guest) && guest.offered === null);

/** The host's answers to those who ask for a seat. @param {LiveTable} live @param {Game} game */
export function latecomers(live, game) {
  const { seats } = live.now;
  const groups = game.groups(seats.length);
  return newcomersAt(live.now).map((guest) => {
    const own = guest.had !== null && seats[guest.had]?.bot ? guest.had : null;
    const places = groups.flatMap((group) =>
      group.seats.flatMap((number) => {
        const seat = seats[number];
        if ((seat?.present && !seat.bot) || number === own) return [];
        const whose = seat ? [seat.name, !seat.bot && " (away)"] : "free seat";
        const label = [groups.length > 1 && [group.title, ": "], whose];
        return button(label, () => answer(live, guest, number), { id: `admit-${number}` });
      }),
    );
    if (own !== null) places.unshift(primary("Their own again", () => answer(live, guest, own)));
    const refuse = button("Not now", () => answer(live, guest, null));
    const asks = rich("notices:which-seat", { name: named(guest.name), seats: places.length });
    return h(
      "div",
      { key: guest.number, class: "field" },
      h("p", null, asks),
      h("div", { class: "row wrap" }, places, refuse),
    );
  });
}

/** Who may come in. @param {LiveTable} live */
export function doorChoices(live) {
  const { closed, removed } = live.now;
  const pardons = [...new Set(removed)].map((name) =>
    button(h("span", null, "Let ", named(name), " back in"), () => live.post("pardon", { name })),
  );
  return [
    setting("settings:closed", [false, true], closed, hostSets(live, "settings", "closed")),
    live.isHost && pardons.length > 0 && h("div", { class: "row wrap" }, pardons),
  ];
}
