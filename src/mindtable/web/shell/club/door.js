/** Coming into a club: joining it, asking for your own place back, and the owner's answer. */

import { joinForm } from "../connection/joining.js";
import { nameForm } from "../connection/seating.js";
import { dayOf } from "../games/results.js";
import { call } from "../lib/api.js";
import { complain, h } from "../lib/draw.js";
import { ownName, setName } from "../lib/me.js";
import { rich, say } from "../lib/words.js";
import { button, primary } from "../ui/controls.js";
import { named, note, panel, question } from "../ui/elements.js";
import { choose } from "../ui/questions.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { ClubPage, Member } from "../lib/schema.js" */
/** @import { Club } from "./page.js" */

/** For someone who is no member. @param {Club} club @param {ClubPage} page */
export function welcome(club, { name, asked, asked_owner: isOwners, lost, barred }) {
  /** @param {string} route */
  const act = (route) => () => club.post(route).catch(complain);
  const quicker = club.fold("I have a code, or my phrase", joinForm);
  if (barred)
    return panel("You were removed", h("p", null, "Only the club’s owner can let you back in."));
  if (club.code)
    return panel(
      "Your place in the club",
      nameForm("Take it", (it) => redeem(club, it)),
    );
  if (lost)
    return panel(
      "Your place was handed over",
      h("p", null, rich("club:place-lost", { name: named(lost) })),
      note("If that is yours too, there is nothing to do."),
      primary("Take it back", act("retake"), { id: "retake" }),
    );
  if (asked)
    return panel(
      "Waiting for the owner",
      h("p", { role: "status" }, rich("club:owner-asked", { name: named(asked) })),
      note(say("club:while-waiting", { place: isOwners ? "owner" : "member" })),
      button("Cancel", act("leave")),
      quicker,
    );
  return panel(
    "Join the club",
    h("p", null, rich("club:invitation", { club: named(name) })),
    nameForm("Join", (typed) => join(club, typed)),
    quicker,
  );
}

/** @param {Club} club @param {string} name */
async function redeem(club, name) {
  await setName(name);
  const { code } = club;
  club.code = null;
  await club.post("retake", { code });
}

/** @param {Club} club @param {string} name */
async function join(club, name) {
  /** @type {ClubPage} */
  const { namesakes } = await call(`clubs/${club.link}?name=${encodeURIComponent(name)}`);
  const member = namesakes.length ? await isThatYou(club, name, namesakes) : "";
  if (member === null) return;
  if (!member || !ownName()) await setName(name);
  await club.post("join", member ? { member } : {});
}

/** @param {Club} club @param {string} name @param {Member[]} namesakes */
function isThatYou(club, name, namesakes) {
  const body = () => [
    h("p", null, rich("club:known-name", { name: named(namesakes[0].name) })),
    note("If that is you, its owner can give you your place back, with its results."),
    club.fold("Quicker: a code, or your phrase", joinForm),
  ];
  /** @type {[Content, string, boolean?][]} */
  const members = namesakes.map((it) => [["Yes, I am ", named(it.name)], it.player, true]);
  return choose("Is that you?", body, [[["No, I am another ", named(name)], ""], ...members]);
}

/** For its members. @param {Club} club @param {ClubPage} page */
export function doorNews(club, { claims, handovers }) {
  /** @param {string} player @param {boolean} agree */
  const answer = (player, agree) => () => club.post("admit", { player, agree }).catch(complain);
  return [
    claims.map(({ player, name }) =>
      question(
        rich("club:claim", { name: named(name) }),
        button("Yes, it is them", answer(player, true), { id: "yes" }),
        button("No", answer(player, false)),
      ),
    ),
    handovers.map(({ name, when }) =>
      note(rich("club:handover", { name: named(name), day: dayOf(when) })),
    ),
  ];
}
