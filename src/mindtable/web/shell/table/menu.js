/** The table's menu. */

import { leaveTable, nameForm } from "../connection/seating.js";
import { takeSeat } from "../connection/welcome.js";
import { tutorialLink } from "../games/tutorials.js";
import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { setName } from "../lib/me.js";
import { say } from "../lib/words.js";
import { peopleAt } from "../screen/source.js";
import { button, linkButton } from "../ui/controls.js";
import { buttonRow, note } from "../ui/elements.js";
import { facePicker } from "../ui/faces.js";
import { chat } from "./chat.js";
import { doorChoices, latecomers } from "./door.js";
import { endings } from "./endings.js";
import { roster } from "./people.js";
import { callChoices, hintsChoice, paceChoices } from "./settings.js";

/** @import { TablePage } from "./page.js" */

/** @param {TablePage["live"]} live */
export const televisionLink = ({ id }) =>
  linkButton(say("table:television"), address(`tv/${id}`), { target: "_blank" });

/** @param {TablePage} page */
export function tableMenu(page) {
  const { live, game, pairing, attention, alone, fold, closeMenu } = page;
  const { status, paused, seat, closed, next, can_chat: canChat, talk } = live.now;
  const playing = status === "playing";
  const inPlay = playing && seat !== null;
  const inCompany = peopleAt(live.now) > 1;
  const mayKnock = status !== "lobby" && !live.hasPlace && !live.barred && !closed && !next;
  /** @param {string} name */
  async function knock(name) {
    const done = await takeSeat(live, "knock", name);
    if (done) closeMenu();
    return done;
  }
  /** @param {string} name */
  async function rename(name) {
    const done = await live.post("rename", { name });
    if (done) await setName(name).then(closeMenu);
    return done;
  }
  const pause = async () => (await live.post("pause", { paused: !paused })) && closeMenu();
  const inviting = () => [page.invite(), live.isHost && !next && doorChoices(live)];
  const leaving = () => [
    h("p", null, "A bot takes your seat for good. To come back later, just close this page."),
    button("Leave for good", () => leaveTable(live), { id: "leave" }),
  ];
  return [
    alone.menu(closeMenu),
    mayKnock && nameForm("Ask for a seat", knock),
    playing && live.isHost && latecomers(live, game),
    inPlay && button(paused ? "Resume the game" : "Pause the game", pause, { id: "pause" }),
    roster(page),
    (canChat || talk.length > 0) && inCompany && chat(live),
    playing && [inCompany && hintsChoice(live), paceChoices(live)],
    seat !== null && callChoices(attention),
    h(
      "div",
      null,
      fold("Invite someone", inviting, "invite"),
      seat !== null &&
        status !== "over" && [
          fold("Change my name", () => nameForm("Save", rename)),
          fold(say("settings:change-face"), () => facePicker(live.now), "face"),
        ],
      seat !== null &&
        fold("Play on another device too", () => pairing.draw(`t/${live.id}`), "pair"),
      inPlay && inCompany && fold("End the game early", () => endings(page), "endings"),
      inPlay && inCompany && fold("Leave the table", leaving, "leaving"),
      fold("Keyboard", () => note(say("table:keys"))),
    ),
    buttonRow(televisionLink(live), tutorialLink(game, { table: live.id })),
  ];
}
