/** The lobby: invite, sit, add bots, choose the options, deal. */

import {
  leaveTable,
  memoryChoice,
  nameForm,
  playersChoice,
  takeSeat,
} from "../connection/seating.js";
import { isNewTo, tutorialLink } from "../games/progress.js";
import { classes, h, redraw } from "../lib/draw.js";
import { capital, plural } from "../lib/text.js";
import { printTableSet } from "../rules/printing.js";
import { hintsChoice } from "../screen/hints.js";
import { button, choice, menu } from "../ui/controls.js";
import { invite } from "../ui/share.js";
import { chat } from "./chat.js";
import { latecomers, whereabouts } from "./menu.js";
import { paceChoices } from "./settings.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { ChangeRules, Game } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */

let filler = "regular";

/** @param {LiveTable} live @param {Game} game @param {Game[]} games all on offer */
export function lobby(live, game, games) {
  const { seat, seats, rules, memory } = live.now;
  const { isHost } = live;
  const offerFirst = !isHost && isNewTo(game);
  /** @template T @param {string} name @returns {((value: T) => void) | null} */
  const setter = (name) => (isHost ? (value) => live.post("settings", { [name]: value }) : null);
  /** @type {ChangeRules} */
  const changeRules = async (changes) =>
    (await live.post("settings", { rules: changes })) ? null : live.refusal;
  const groups = game.groups(seats.length).map((group) =>
    h(
      "div",
      { class: classes("group", group.tone) },
      h("h3", null, group.title),
      h(
        "ul",
        null,
        group.seats.map((number) => seatRow(live, game, number, isHost)),
      ),
    ),
  );
  return [
    h(
      "main",
      { class: "page lobby" },
      h(
        "div",
        null,
        seat === null && welcome(live, game),
        offerFirst && tutorialOffer(live, game),
        seat !== null && panel("Invite your friends", invite(live)),
        panel(
          "Seats",
          isHost && playersChoice(game, seats.length, setter("players")),
          isHost && latecomers(live, game),
          h("div", { class: "groups" }, groups),
          isHost && button("Shuffle the seats", () => live.post("shuffle")),
        ),
        seat !== null && panel("Chat", chat(live)),
        !offerFirst && tutorialOffer(live, game),
      ),
      h(
        "div",
        null,
        panel(
          "Options",
          isHost &&
            choice({
              name: "game",
              label: "Game",
              options: games.map((it) => [it.game, it.title]),
              value: game.game,
              pick: setter("game"),
            }),
          memoryChoice(game, memory, setter("memory")),
          hintsChoice(live),
          game.options(rules, isHost ? changeRules : null, game.defaults, seats.length),
          printTableSet(game, rules),
        ),
        panel("Pace", paceChoices(live)),
        panel("Table manners", game.text.manners(rules)),
      ),
    ),
    seat !== null &&
      h(
        "section",
        { class: "bar lobby-bar", "aria-label": "Start" },
        isHost ? startControls(live, game) : waitControls(live),
      ),
  ];
}

/** @param {string} title @param {Content[]} content */
const panel = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", null, title), ...content);

/** @param {LiveTable} live */
const hostName = (live) => h("bdi", null, live.now.seats.find((seat) => seat?.host)?.name);

/** @param {LiveTable} live @param {Game} game */
function welcome(live, game) {
  if (live.now.waiting.some((guest) => guest.you)) {
    return panel("Waiting for a seat", h("p", null, hostName(live), " knows that you are here."));
  }
  if (!live.now.seats.includes(null)) {
    return panel(
      "Every seat is taken",
      h("p", null, hostName(live), " can give you a bot’s seat, or make the table larger."),
      nameForm("Ask for a seat", (name) => takeSeat(live, "knock", name)),
    );
  }
  return panel(
    "Take a seat",
    h("p", null, hostName(live), ` invites you to play ${game.title}.`),
    nameForm("Join", (name) => takeSeat(live, "join", name)),
  );
}

/** @param {LiveTable} live @param {Game} game */
function tutorialOffer(live, game) {
  if (!game.tutorial) return null;
  const seated = live.now.seat !== null;
  const words = seated
    ? "Learn it while you wait. Your seat is kept, and you are called when the game starts."
    : "A short guided game teaches it. Take a seat first, and it is kept while you learn.";
  const kind = classes(seated && !live.isHost && isNewTo(game) && "primary");
  return panel(
    `New to ${game.title}?`,
    h("p", null, words),
    tutorialLink(game, { kind, table: live.id }),
  );
}

/** @param {Game} game @returns {[string, string][]} */
const botOptions = (game) => game.bots.map((level) => [level, `${capital(level)} bot`]);

/** @param {LiveTable} live @param {Game} game @param {number} number @param {boolean} isHost */
function seatRow(live, game, number, isHost) {
  const { seats, seat: mine } = live.now;
  const seat = seats[number];
  const isPerson = seat && !seat.bot;
  const tags = [
    number === mine && "you",
    seat?.host && "host",
    seat && (seat.bot ? !isHost : !seat.present) && whereabouts(seat),
    seat?.wins && plural(seat.wins, "win"),
  ];
  /** @param {string} level */
  const place = (level) => live.post("bots", { seat: number, level: level || null });
  return h(
    "li",
    { key: number, class: classes("place", !seat && "free", number === mine && "mine") },
    h(
      "span",
      { class: "who" },
      seat ? h("bdi", null, seat.name) : "Free",
      h("small", null, tags.filter(Boolean).join(" · ")),
    ),
    isPerson && isHost && number !== mine && personMenu(live, game, number),
    !isPerson &&
      isHost &&
      menu(
        `Bot in seat ${number + 1}`,
        [["", "No bot"], ...botOptions(game)],
        seat?.bot ?? "",
        place,
      ),
    !isPerson &&
      mine !== null &&
      button("Sit", () => live.post("sit", { seat: number }), {
        "aria-label": `Sit in seat ${number + 1}`,
      }),
  );
}

/** What the host can do with a guest. @param {LiveTable} live @param {Game} game @param {number} number */
function personMenu(live, game, number) {
  const { seats } = live.now;
  const groups = game.groups(seats.length);
  /** @type {[string, string][]} */
  const swaps = groups.flatMap((group) =>
    group.seats.flatMap((other, n) => {
      const free = `Free ${groups.length > 1 ? `${capital(group.tone)} ` : ""}seat ${n + 1}`;
      const name = seats[other]?.name;
      return other === number ? [] : [[String(other), name ? `Swap with ${name}` : free]];
    }),
  );
  /** @param {string} wish */
  async function act(wish) {
    if (wish === "remove") await live.post("remove", { seat: number });
    else if (wish) await live.post("swap", { seats: [number, Number(wish)] });
    redraw();
  }
  const label = `Move or remove ${seats[number]?.name}`;
  return menu(label, [["", "Move…"], ...swaps, ["remove", "Remove from the table"]], "", act);
}

/** @param {LiveTable} live @param {Game} game */
function startControls(live, game) {
  const free = live.now.seats.filter((seat) => !seat).length;
  /** @param {string} level */
  function pick(level) {
    filler = level;
    redraw();
  }
  return [
    free > 0
      ? h(
          "div",
          { class: "fill" },
          h("small", null, `Fill ${plural(free, "free seat")} with`),
          menu("Bots for the free seats", botOptions(game), filler, pick),
        )
      : h("p", null, "Every seat is taken."),
    button("Deal", () => live.post("start", { bots: filler }), {
      kind: "button primary big",
      off: !live.synced && "The connection is down. You can deal once it is back.",
    }),
  ];
}

/** @param {LiveTable} live */
function waitControls(live) {
  return [
    h("p", { role: "status" }, "Waiting for ", hostName(live), " to deal."),
    button("Leave", () => leaveTable(live)),
  ];
}
