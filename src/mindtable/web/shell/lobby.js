/** The lobby: invite, sit, add bots, choose the options, deal. */

import { button, menu } from "./controls.js";
import { capital, classes, h, plural, redraw, toast } from "./draw.js";
import { forgetSeat } from "./keep.js";
import { memoryChoice, nameForm, playersChoice, seatedAddress } from "./seating.js";
import { address, tableAddress } from "./site.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./live.js").LiveTable} LiveTable */

let filler = "regular";

/** @param {LiveTable} live @param {Game} game */
export function lobby(live, game) {
  const { seat, seats, rules, memory } = live.now;
  const isHost = seat !== null && Boolean(seats[seat]?.host);
  /** @template T @param {string} name @returns {((value: T) => void) | null} */
  const setter = (name) => (isHost ? (value) => live.post("settings", { [name]: value }) : null);
  /** @type {import("./types.js").ChangeRules} */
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
        seat === null ? welcome(live, game) : invite(live),
        panel(
          "Seats",
          isHost && playersChoice(game, seats.length, setter("players")),
          h("div", { class: "groups" }, groups),
        ),
      ),
      h(
        "div",
        null,
        panel(
          "Options",
          memoryChoice(game, memory, setter("memory")),
          game.options(rules, isHost ? changeRules : null, game.defaults),
        ),
        panel(
          "Table manners",
          h(
            "ul",
            { class: "bullets" },
            game.manners.map((line) => h("li", null, line)),
          ),
        ),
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

/** @param {string} title @param {import("./types.js").Content[]} content */
const panel = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", null, title), ...content);

/** @param {LiveTable} live */
const hostName = (live) => h("bdi", null, live.now.seats.find((seat) => seat?.host)?.name);

/** @param {LiveTable} live @param {Game} game */
function welcome(live, game) {
  if (!live.now.seats.includes(null)) {
    const why = " can free a seat or make the table larger. Stay here to join then, or to watch.";
    return panel("This table is full", h("p", null, hostName(live), why));
  }
  /** @param {string} name */
  async function join(name) {
    const seated = await live.post("join", { name });
    if (seated) {
      history.replaceState(null, "", seatedAddress(live.id, seated.token));
      live.become(seated.token);
    }
    return seated;
  }
  return panel(
    "Take a seat",
    h("p", null, hostName(live), ` invites you to play ${game.title}.`),
    nameForm("Join", join),
  );
}

/** @param {LiveTable} live */
function invite(live) {
  const url = tableAddress(live.id);
  async function copy() {
    /** @type {HTMLInputElement} */ (document.getElementById("invite")).select();
    // Plain http has no navigator.clipboard, but the old command still works there.
    toast(document.execCommand("copy") ? "Link copied" : "The link is selected: copy it");
  }
  const share = () => navigator.share({ url }).catch(() => {});
  return panel(
    "Invite your friends",
    h(
      "div",
      { class: "row" },
      h("input", {
        id: "invite",
        type: "text",
        readOnly: true,
        value: url,
        "aria-label": "Invite link",
      }),
      button("Copy", copy),
      "share" in navigator && button("Share", share),
    ),
    /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname)
      ? h(
          "p",
          { class: "caution" },
          "This link works only on this computer. For phones on your network, start the server with ",
          h("code", null, "--host 0.0.0.0"),
          " and make the table at the network address that it prints.",
        )
      : h("p", { class: "help" }, "They need only this link and a name."),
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
    seat && !seat.present && "away",
    seat?.bot && !isHost && `${seat.bot} bot`,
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
      off: !live.synced,
    }),
  ];
}

/** @param {LiveTable} live */
function waitControls(live) {
  async function leave() {
    if (!(await live.post("leave"))) return;
    forgetSeat(live.id);
    location.assign(address("."));
  }
  return [
    h("p", { role: "status" }, "Waiting for ", hostName(live), " to deal."),
    button("Leave", leave),
  ];
}
