/** What follows a game: going again, the evening's score, and the chat. */

import { phraseOffer } from "../connection/joining.js";
import { goToNextTable, leaveTable, takeUp } from "../connection/seating.js";
import { address } from "../lib/addresses.js";
import { complain, h } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { capital } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { peopleAt } from "../screen/source.js";
import { button, linkButton, textButton } from "../ui/controls.js";
import { buttonRow, named, note, people } from "../ui/elements.js";
import { chat } from "./chat.js";
import { nextStep } from "./next-step.js";
import { evening } from "./people.js";
import { ratingNote } from "./rated.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { TablePage } from "./page.js" */

/** If people have ended the game. @param {TablePage} page */
export function whyStopped(page) {
  const { called_off: calledOff, conceded } = page.live.now;
  return conceded === null ? calledOff && say("notices:called-off") : gaveUp(page, conceded);
}

/** In place of the table, once people have ended its game. @param {TablePage} page */
export function stopped(page) {
  const { called_off: calledOff, seq, talk } = page.live.now;
  const heading = whyStopped(page);
  if (!heading) return null;
  return h(
    "main",
    { class: "page stopped" },
    h(
      "section",
      { class: "panel", "data-id": "result", "aria-label": "Result" },
      h("h2", { tabIndex: -1 }, heading),
      h(
        "p",
        null,
        `${say("table:stopped", { seq })} `,
        talk[talk.length - 1]?.kind === "lapsed" && `${say("notices:told-lapsed")} `,
        calledOff && "Nobody wins. ",
        seq > 0 && "The review shows who held what. ",
        peopleAt(page.live.now) === 1 &&
          page.live.isHost &&
          !browser.locked &&
          textButton("Play on, as practice", () => playOn(page.live).catch(complain), "practice"),
      ),
      afterwards(page),
    ),
  );
}

/** As practice, since the review has shown every card. @param {LiveTable} live */
function playOn({ id, now: { seq, seat, seats, memory } }) {
  const bots = seats.map((it) => it?.bot ?? "regular");
  return takeUp(id, { at: seq, seat, name: seats[seat ?? 0]?.name, bots, memory });
}

/** @param {TablePage} page @param {number} conceded */
function gaveUp({ live, game }, conceded) {
  const { seat, seats, forfeited, winners } = live.now;
  const teams = game?.groups(seats.length) ?? [];
  const how = forfeited.includes(conceded) ? "forfeited" : "conceded";
  const losers = how === "forfeited" ? forfeited : [conceded];
  const lost = { how, ...people(losers.map((it) => seats[it]?.name)) };
  if (peopleAt(live.now) === 1 && !winners.includes(seat ?? -1))
    return rich(conceded === seat ? "notices:you-gave-up" : "notices:gave-up", lost);
  if (teams.length > 1) {
    const [won] = teams.filter((team) => !team.seats.includes(conceded));
    const [beaten] = teams.filter((team) => team !== won);
    const names = capital(beaten.tone);
    return rich("notices:lost-to", { how, names, count: 1, winner: capital(won.tone) });
  }
  if (winners.length !== 1) return rich("notices:lost", lost);
  return rich("notices:lost-to", { ...lost, winner: named(seats[winners[0]]?.name) });
}

/** @param {TablePage} page */
export function afterwards(page) {
  const { live } = page;
  const alone = peopleAt(live.now) === 1;
  const step = page.game && !browser.locked && nextStep(live.now, page.game);
  const { asking, seats, seat, seq, leavers, games_played: played } = live.now;
  const askers = asking.filter((it) => it !== seat).map((it) => seats[it]?.name);
  const together = !alone || leavers.length > 0;
  return h(
    "div",
    { class: "afterwards stacked" },
    askers.length > 0 && h("p", null, rich("table:ask-rematch", people(askers))),
    step || again(live, alone, "button primary big"),
    buttonRow(
      seq > 0 && linkButton("Review the game", address(`replay/${live.now.replay}`)),
      step && again(live, alone, "button"),
    ),
    // It comes a moment later, and must not move the buttons.
    live.now.unrated === "practice" ? note("This was a practice game.") : ratingNote(page.placing),
    seat !== null && phraseOffer(),
    page.fold("More", () => otherWays(live, alone), "other-ways"),
    (together || played > 1) && evening(page),
    together && chat(live),
  );
}

/** @param {LiveTable} live @param {boolean} alone @param {string} kind */
function again(live, alone, kind) {
  const { next, seat, asking } = live.now;
  if (next)
    return button("Go to the next game", () => goToNextTable(live).catch(complain), { kind });
  if (seat === null) return null;
  const more = { id: "rematch", kind };
  if (live.isHost)
    return button(alone ? "Play again" : "Rematch", () => live.post("rematch"), more);
  const off = asking.includes(seat) && "The host has been called.";
  const label = off ? "Rematch asked for" : "Ask for a rematch";
  return button(label, () => live.post("ask-rematch"), { ...more, off });
}

/** @param {LiveTable} live @param {boolean} alone */
function otherWays(live, alone) {
  const { next, seat } = live.now;
  const club = browser.me?.clubs.find((it) => it.id === live.now.club);
  const reopen = () => live.post("rematch", { lobby: true });
  return buttonRow(
    live.isHost &&
      !next &&
      button(alone ? "Change the game" : "Reopen the lobby", reopen, { id: "lobby" }),
    linkButton("Download record", address(`api/${live.path}/record`), { download: "" }),
    club && linkButton(named(club.name), address(`c/${club.link}`)),
    !alone && seat !== null && button("Leave the table", () => leaveTable(live), { id: "leave" }),
    linkButton("Home", address(".")),
  );
}
