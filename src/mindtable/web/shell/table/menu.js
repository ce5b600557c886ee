/** The table's menu. */

import { leaveTable, nameForm, takeSeat } from "../connection/seating.js";
import { tutorialLink } from "../games/tutorials.js";
import { h } from "../lib/draw.js";
import { peopleAt } from "../screen/source.js";
import { button } from "../ui/controls.js";
import { note } from "../ui/elements.js";
import { chat } from "./chat.js";
import { doorChoices, latecomers } from "./door.js";
import { roster } from "./people.js";
import { callChoices, hintsChoice, paceChoices } from "./settings.js";

/** @import { TablePage } from "./page.js" */

const KEYS =
  "Enter does the next thing, or goes to your cards. The arrows move among cards and buttons. Escape goes back a step, or to your move from anywhere.";

/** @param {TablePage} page */
export function tableMenu(page) {
  const { live, game, links, attention, alone, fold, closeMenu } = page;
  const { status, paused, seat, closed, next, can_chat: canChat, talk } = live.now;
  const playing = status === "playing";
  const inCompany = peopleAt(live.now) > 1;
  const mayKnock = status !== "lobby" && !live.token && !closed && !next;
  /** @param {string} name */
  async function knock(name) {
    const done = await takeSeat(live, "knock", name);
    if (done) closeMenu();
    return done;
  }
  /** @param {string} name */
  async function rename(name) {
    const done = await live.post("rename", { name });
    if (done) closeMenu();
    return done;
  }
  const pause = async () => (await live.post("pause", { paused: !paused })) && closeMenu();
  const privateLink = () =>
    links.offer(
      "Private link",
      `t/${live.id}#move=${live.token}`,
      "Open it on your other device, and your seat moves there. Show it to nobody else.",
    );
  const leaving = () => [
    h("p", null, "A bot takes your seat for good. To come back later, just close this page."),
    button("Leave for good", () => leaveTable(live)),
  ];
  return [
    alone.menu(closeMenu),
    mayKnock && nameForm("Ask for a seat", knock),
    playing && live.isHost && latecomers(live, game),
    playing && seat !== null && button(paused ? "Resume the game" : "Pause the game", pause),
    roster(page),
    (canChat || talk.length > 0) && inCompany && chat(live),
    playing && [inCompany && hintsChoice(live), paceChoices(live)],
    seat !== null && callChoices(attention),
    h(
      "div",
      null,
      fold("Invite someone", () => [page.invite(), live.isHost && !next && doorChoices(live)]),
      seat !== null && status !== "over" && fold("Change my name", () => nameForm("Save", rename)),
      seat !== null && fold("Move my seat to another device", privateLink),
      playing && seat !== null && inCompany && fold("End the game early", () => endings(page)),
      playing && seat !== null && inCompany && fold("Leave the table", leaving),
      fold("Keyboard", () => note(KEYS)),
    ),
    tutorialLink(game, { table: live.id }),
  ];
}

/** @param {TablePage} page */
function endings({ live, game, closeMenu }) {
  const { seat, seats } = live.now;
  /** @param {string} route */
  const end = async (route) => (await live.post(route)) && closeMenu();
  const how =
    game.groups(seats.length).length > 1
      ? "The other team wins, once every person on yours agrees."
      : "You cannot win any more. A bot plays your cards, and you stay for the next game.";
  return [
    button("Concede", () => end("concede"), {
      off: seats[seat ?? -1]?.gave_up && "You have conceded already.",
    }),
    note(how),
    live.isHost && button("Call the game off", () => end("end")),
    note(
      live.isHost ? "It" : "The host can also call the game off. Then it",
      " counts for nobody, and keeps its replay.",
    ),
  ];
}
