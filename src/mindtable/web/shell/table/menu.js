/** The evening around a game under way: who is here, latecomers, pauses, and the table's menu. */

import { leaveTable, nameForm, takeSeat } from "../connection/seating.js";
import { h, redraw } from "../lib/draw.js";
import { keep } from "../lib/storage.js";
import { plural } from "../lib/text.js";
import { hintsChoice } from "../screen/hints.js";
import { chime, chimeIsOn } from "../ui/chime.js";
import { button, choice, fold } from "../ui/controls.js";
import { invite, privateLink } from "../ui/share.js";
import { chat } from "./chat.js";
import { countdown, paceChoices } from "./settings.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Game, Seat } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */

/** @param {Content} text @param {Content[]} controls */
const strip = (text, ...controls) =>
  h("div", { class: "caution strip" }, h("p", null, text), ...controls);

/** What needs saying above the game. @param {LiveTable} live @param {() => void} openMenu */
export function strips(live, openMenu) {
  const { status, paused, pace, seat, seats, view, waiting } = live.now;
  if (status !== "playing") return null;
  const due = seats[view.turn];
  const knocked = waiting.some((guest) => guest.you);
  const link = { kind: "link" };
  return h(
    "section",
    { class: "strips", "aria-label": "Table notices" },
    pace.timer > 0 && countdown(live),
    paused &&
      strip(
        h("b", null, "The game is paused."),
        seat !== null && button("Resume", () => live.post("pause", { paused: false }), link),
      ),
    !paused &&
      due &&
      !due.present &&
      !due.stand_in &&
      strip([
        h("bdi", null, due.name),
        " is away. ",
        pace.grace && seats.some((it) => it?.present && !it.bot)
          ? `A bot steps in after ${pace.grace} s.`
          : "The game waits.",
      ]),
    live.isHost &&
      waiting.length > 0 &&
      strip(
        [h("bdi", null, waiting[0].name), " would like a seat."],
        button("Answer", openMenu, link),
      ),
    seat === null &&
      seats.some((it) => it?.bot) &&
      (knocked
        ? strip(
            "You have asked the host for a seat.",
            button("Cancel", () => live.post("leave"), link),
          )
        : strip("This game has started.", button("Ask for a seat", openMenu, link))),
  );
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

/** @param {Seat} seat */
export const whereabouts = ({ bot, present, stand_in: standIn }) =>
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

/** @param {LiveTable} live @param {Game} game @param {() => void} close */
export function tableMenu(live, game, close) {
  const { status, paused, seat, seats, waiting, can_chat: canChat, talk } = live.now;
  const playing = status === "playing";
  const people = seats.filter((it) => it && !it.bot).length;
  const mayKnock = playing && !live.token && seats.some((it) => it?.bot);
  /** @param {string} name */
  async function knock(name) {
    const done = await takeSeat(live, "knock", name);
    if (done) close();
    return done;
  }
  /** @param {boolean} on */
  function setSound(on) {
    keep("sound", on);
    chime();
    redraw();
  }
  const pause = async () => (await live.post("pause", { paused: !paused })) && close();
  const leaving = [
    h("p", null, "A bot takes your seat for good. To come back later, just close this page."),
    button("Leave for good", () => leaveTable(live)),
  ];
  return [
    mayKnock && nameForm("Ask for a seat", knock),
    playing && live.isHost && waiting.length > 0 && latecomers(live, game),
    playing && seat !== null && button(paused ? "Resume the game" : "Pause the game", pause),
    roster(live),
    (canChat || talk.length > 0) && people > 1 && chat(live),
    playing && [hintsChoice(live), paceChoices(live)],
    seat !== null &&
      choice({
        name: "sound",
        label: "Sound on your turn",
        options: [
          [true, "On"],
          [false, "Off"],
        ],
        value: chimeIsOn(),
        pick: setSound,
      }),
    h(
      "div",
      null,
      fold("Invite someone", () => invite(live)),
      seat !== null && fold("Move my seat to another device", () => privateLink(live)),
      playing && seat !== null && people > 1 && fold("Leave the table", () => leaving),
    ),
  ];
}
