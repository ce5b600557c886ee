/** What follows a game: going again, the evening's score, and the chat. */

import { goToNextTable, seatedAddress } from "../connection/seating.js";
import { UNRATED } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { complain, h } from "../lib/draw.js";
import { recall } from "../lib/storage.js";
import { capital, plural } from "../lib/text.js";
import { peopleAt } from "../screen/source.js";
import { button, linkButton, primary, textButton } from "../ui/controls.js";
import { note } from "../ui/elements.js";
import { chat } from "./chat.js";
import { nextStep } from "./next-step.js";
import { roster } from "./people.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { PastGame } from "../lib/schema.js" */
/** @import { TablePage } from "./page.js" */

/** In place of the table, once people have ended its game. @param {TablePage} page */
export function stopped(page) {
  const { called_off: calledOff, conceded, seq } = page.live.now;
  if (!calledOff && conceded === null) return null;
  return h(
    "main",
    { class: "page stopped" },
    h(
      "section",
      { class: "panel", "aria-label": "Result" },
      h(
        "h2",
        { tabIndex: -1 },
        conceded === null ? "The game was called off" : gaveUp(page, conceded),
      ),
      h(
        "p",
        null,
        `It stopped after ${plural(seq, "move")}. `,
        calledOff && "It counts for nobody. ",
        seq > 0 && "The review shows who held what. ",
        peopleAt(page.live.now) === 1 &&
          page.live.isHost &&
          textButton("Play on, as practice", () => playOn(page.live).catch(complain)),
      ),
      afterwards(page),
    ),
  );
}

/** As practice, since the review has shown every card. @param {LiveTable} live */
async function playOn({ id, now: { seq, seat, seats, memory } }) {
  const bots = seats.map((it) => it?.bot ?? "regular");
  const body = { at: seq, seat, name: seats[seat ?? 0]?.name, bots, memory };
  location.assign(seatedAddress(await call(`replays/${id}/tables`, { body })));
}

/** @param {TablePage} page @param {number} conceded */
function gaveUp({ live, game }, conceded) {
  const { seat, seats } = live.now;
  const teams = game?.groups(seats.length) ?? [];
  /** @param {number} number */
  const who = (number) => h("bdi", null, seats[number]?.name);
  if (peopleAt(live.now) === 1) return [conceded === seat ? "You" : who(conceded), " gave up"];
  if (teams.length < 2) {
    const left = seats.flatMap((it, number) => (it?.gave_up ? [] : number));
    return [who(conceded), " conceded", left.length === 1 && [". ", who(left[0]), " wins"]];
  }
  const [winners] = teams.filter((team) => !team.seats.includes(conceded));
  const [losers] = teams.filter((team) => team !== winners);
  return `${capital(losers.tone)} conceded. ${capital(winners.tone)} wins`;
}

/** @param {TablePage} page */
export function afterwards(page) {
  const { live } = page;
  const played = live.now.games_played;
  const alone = peopleAt(live.now) === 1;
  const club = live.now.in_club && recall("club");
  return h(
    "div",
    { class: "afterwards" },
    live.now.practice ? note("This was a practice game.") : rated(page.placing),
    page.game && nextStep(live.now, page.game),
    h(
      "div",
      { class: "row even wrap" },
      again(live, alone),
      live.now.seq > 0 && linkButton("Review the game", address(`replay/${live.id}`)),
      linkButton("Download record", address(`api/${live.path}/record`), { download: "" }),
      club && linkButton(h("bdi", null, club.name), address(`c/${club.link}`)),
      linkButton("Home", address(".")),
    ),
    (!alone || played > 1) && [
      h("h3", null, `The evening so far: ${plural(played, "game")}`),
      roster(page),
    ],
    !alone && chat(live),
  );
}

/** @param {PastGame | undefined} placing */
function rated(placing) {
  if (!placing || placing.result === "called-off") return null;
  const { rating, unrated } = placing;
  const words =
    rating === null
      ? unrated && `Not rated: ${UNRATED[unrated]}. `
      : `Your rating is now ${rating}. `;
  return note(words, h("a", { href: address("me/games") }, "Your games"));
}

/** @param {LiveTable} live @param {boolean} alone */
function again(live, alone) {
  const { next } = live.now;
  if (next) return primary("Go to the next game", () => goToNextTable(live).catch(complain));
  if (!live.isHost)
    return (
      live.now.can_chat &&
      primary("Ask for a rematch", () => live.post("chat", { text: "Rematch?" }))
    );
  return [
    primary(alone ? "Play again" : "Rematch", () => live.post("rematch")),
    button(alone ? "Change the game" : "Reopen the lobby", () =>
      live.post("rematch", { lobby: true }),
    ),
  ];
}
