/** Coming into a club: joining it, asking for your own place back, and the owner's answer. */

import { joinForm } from "../connection/joining.js";
import { nameForm } from "../connection/seating.js";
import { dayOf } from "../games/results.js";
import { call } from "../lib/api.js";
import { complain, h } from "../lib/draw.js";
import { ownName, setName } from "../lib/me.js";
import { button, primary } from "../ui/controls.js";
import { named, namedInBold, note, panel, question } from "../ui/elements.js";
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
      h("p", null, "Your place as ", namedInBold(lost), " went to another device."),
      note("If that is yours too, there is nothing to do."),
      primary("Take it back", act("retake"), { id: "retake" }),
    );
  if (asked)
    return panel(
      "Waiting for the owner",
      h("p", { role: "status" }, "They are asked whether you are ", namedInBold(asked), "."),
      isOwners
        ? note(
            "That is the owner’s own place, so only a device that knows them can agree. With none, enter your phrase, or ask whoever runs this site for a private link.",
          )
        : note("Once they say so, this page lets you in. You can close it meanwhile."),
      button("Cancel", act("leave")),
      quicker,
    );
  return panel(
    "Join the club",
    h("p", null, named(name), " plays card games here. Members see its tables and its standings."),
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
    h("p", null, "The club already knows someone called ", namedInBold(namesakes[0].name), "."),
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
        [
          "Someone on a new device says that they are ",
          namedInBold(name),
          ". Check with them first. They get that place in the club, with its results.",
        ],
        button("Yes, it is them", answer(player, true), { id: "yes" }),
        button("No", answer(player, false)),
      ),
    ),
    handovers.map(({ name, when }) =>
      note(named(name), `’s place went to a new device on ${dayOf(when)}.`),
    ),
  ];
}
