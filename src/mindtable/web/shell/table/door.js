/** The answers to those who ask for a seat, or for their own back. */

import { h } from "../lib/draw.js";
import { rich } from "../lib/words.js";
import { acceptsNoGain } from "../screen/stakes.js";
import { button, primary, textButton } from "../ui/controls.js";
import { named, question, strip } from "../ui/elements.js";
import { setting } from "../ui/setting.js";
import { sideOf } from "./endings.js";
import { hostSets } from "./settings.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Snapshot, WaitingInfo } from "../lib/schema.js" */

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
