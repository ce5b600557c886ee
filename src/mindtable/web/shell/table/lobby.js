/** The lobby: invite, sit, add bots, choose the options, deal. */

import { leaveTable } from "../connection/seating.js";
import { hostOf, welcome } from "../connection/welcome.js";
import { levelsOnOffer, memoryChoice, playersChoice, ruleSetChoice } from "../games/choices.js";
import { isNewTo, tutorialLink } from "../games/tutorials.js";
import { classes, h, update } from "../lib/draw.js";
import { keep } from "../lib/storage.js";
import { capital } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { peopleAt } from "../screen/source.js";
import { button, choice, labelled, menu } from "../ui/controls.js";
import { buttonRow, note, panel } from "../ui/elements.js";
import { chat } from "./chat.js";
import { doorChoices, latecomers } from "./door.js";
import { televisionLink } from "./menu.js";
import { seatGroups } from "./seats.js";
import { hintsChoice, hostSets, paceChoices } from "./settings.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { ChangeRules, Game } from "../games/types.js" */
/** @import { TablePage } from "./page.js" */

export const USUAL_FILLER = "regular";

/** @param {TablePage} page */
export function lobby(page) {
  const { live, game } = page;
  const { seat, talk } = live.now;
  const { isHost } = live;
  const guest = welcome(live, page.info.title);
  if (!game) return [h("main", { class: "page lobby" }, h("div", null, guest))];
  const forHost = isHost && [note(say("table:tap-a-seat")), latecomers(live, game)];
  const ruleSet = !isHost && ruleSetChoice(game, live.now.rules, null);
  const invite = seat !== null && panel("Invite your friends", page.invite(), televisionLink(live));
  return [
    h(
      "main",
      { class: "page lobby" },
      h("div", null, guest, seatGroups(page), forHost, invite),
      h(
        "div",
        null,
        isHost ? gamePanel(page) : tutorialOffer(live, game),
        ruleSet && panel("The game", ruleSet),
        game.cardUpload &&
          panel("Cards", options(page), page.printer.offerTableSet(game, live.now.rules)),
        seat !== null && (peopleAt(live.now) > 1 || talk.length > 0) && panel("Chat", chat(live)),
        isHost && tutorialOffer(live, game),
        more(page),
      ),
    ),
    seat !== null &&
      h(
        "section",
        { class: "bar lobby-bar row", "aria-label": "Start" },
        isHost ? startControls(page) : waitControls(live),
      ),
  ];
}

/** For the host. @param {TablePage} page */
function gamePanel(page) {
  const { live, game, offered, cardsByGame } = page;
  const { seats, rules } = live.now;
  /** @param {string} name */
  async function changeGame(name) {
    if ("cards" in rules) cardsByGame.set(game.game, { rules, players: seats.length });
    // More people may have sat down than a kept set can be dealt to.
    for (const wish of [cardsByGame.get(name), {}]) {
      if (wish && (await live.post("settings", { game: name, ...wish }))) return;
    }
  }
  return panel(
    "The game",
    choice({
      name: "game",
      label: "Game",
      options: offered.map((it) => [it.game, it.title]),
      value: game.game,
      pick: changeGame,
    }),
    playersChoice(game, seats.length, hostSets(live, "settings", "players")),
    ruleSetChoice(game, rules, (set) => live.post("settings", { rules: set.rules })),
    buttonRow(
      peopleAt(live.now) > 1 && [
        button("Shuffle the seats", () => live.post("shuffle")),
        game.groups(seats.length).length > 1 && button("Even teams", () => live.post("even")),
      ],
      button("Leave", () => leaveTable(live)),
    ),
  );
}

/** Null but for the host. @param {LiveTable} live @returns {ChangeRules | null} */
const rulesChanger = (live) =>
  live.isHost
    ? async (rules) => ((await live.post("settings", { rules })) ? null : live.refusal)
    : null;

/** The game's house rules, or its cards. @param {TablePage} page */
const options = ({ live, game }) =>
  game.options(live.now.rules, rulesChanger(live), game, live.now.seats.length, live.now.unrated);

/** What a first table can do without. Once opened, it stays so. @param {TablePage} page */
function more(page) {
  const { live, game, moreOpen: open } = page;
  const { rules, memory } = live.now;
  const houseRules = !game.cardUpload && options(page);
  function toggle() {
    keep("more", !open);
    update(page, { moreOpen: !open });
  }
  const label = h("span", null, "More ", h("small", null, "rules, hints and timers"));
  return [
    button(label, toggle, { id: "more", kind: "handle more", "aria-expanded": open }),
    open && [
      houseRules && panel("House rules", houseRules),
      panel(
        "Memory and hints",
        memoryChoice(game, memory, hostSets(live, "settings", "memory")),
        hintsChoice(live),
      ),
      panel("Pace and length", paceChoices(live), game.limits(rules, rulesChanger(live))),
      live.isHost && panel("Who may come in", doorChoices(live)),
      game.manners && panel("Table manners", game.text.manners(rules)),
    ],
  ];
}

/** @param {LiveTable} live @param {Game} game */
function tutorialOffer(live, game) {
  if (!game.tutorial || ((live.now.closed || live.barred) && live.now.seat === null)) return null;
  const seated = live.now.seat !== null;
  const words = say(seated ? "table:learn-seated" : "table:learn-unseated");
  const kind = classes(seated && !live.isHost && isNewTo(game) && "primary");
  return panel(
    `New to ${game.title}?`,
    h("p", null, words),
    tutorialLink(game, { kind, table: live.id }),
  );
}

/** @param {TablePage} page */
function startControls(page) {
  const { live, game } = page;
  const filler = levelsOnOffer(game).includes(page.filler) ? page.filler : USUAL_FILLER;
  const free = live.now.seats.filter((seat) => !seat).length;
  const bots = labelled(levelsOnOffer(game), (level) => `${capital(level)} bot`);
  /** @param {string} level */
  const pick = (level) => update(page, { filler: level });
  return [
    free > 0 && game.bots.length
      ? h(
          "div",
          { class: "fill" },
          h("small", null, say("table:fill", { free })),
          menu("filler", "Bots for the free seats", bots, filler, pick),
        )
      : h("p", null, say("table:free-seats", { free })),
    button("Deal", () => live.post("start", { bots: filler }), {
      id: "deal",
      kind: "button primary big",
      off: live.synced
        ? free > 0 && !game.bots.length && "This game has no bots, so every seat needs a person."
        : "The connection is down. You can deal once it is back.",
    }),
  ];
}

/** @param {LiveTable} live */
function waitControls(live) {
  return [
    h("p", { role: "status" }, rich("table:waiting-for-deal", hostOf(live))),
    button("Leave", () => leaveTable(live)),
  ];
}
