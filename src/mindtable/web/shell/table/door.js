/** Coming in: asking for a seat or for your own back, the host's answers, and a new address. */

import { takeSeat } from "../connection/seating.js";
import { h, toast } from "../lib/draw.js";
import { keep } from "../lib/storage.js";
import { button, choice, primary } from "../ui/controls.js";
import { note } from "../ui/elements.js";
import { hostSets } from "./settings.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Snapshot, WaitingInfo } from "../lib/schema.js" */

/** A button for each absent person, for a browser with no place at the table. @param {LiveTable} live */
export function waysBack(live) {
  const { seats, next } = live.now;
  if (live.token || next) return [];
  /** @param {string} name */
  const ask = async (name) => (await takeSeat(live, "knock", name)) && keep("name", name);
  return seats.flatMap((seat) =>
    seat && !seat.present
      ? button(h("span", null, "I was playing as ", h("bdi", null, seat.name)), () =>
          ask(seat.name),
        )
      : [],
  );
}

/** The absent person whom a latecomer says they are. @param {Snapshot} table @param {WaitingInfo} guest */
export function returningAs({ seats }, { was }) {
  const seat = was === null ? null : seats[was];
  return seat && !seat.present ? seat : null;
}

/** @param {LiveTable} live @param {WaitingInfo} guest @param {number | null} seat */
export const answer = (live, guest, seat) => live.post("admit", { latecomer: guest.number, seat });

/** The host's answers to those who ask for a seat. @param {LiveTable} live @param {Game} game */
export function latecomers(live, game) {
  const { seats, waiting } = live.now;
  const groups = game.groups(seats.length);
  const newcomers = waiting.filter((guest) => !returningAs(live.now, guest));
  return newcomers.map((guest) => {
    const own = guest.had !== null && seats[guest.had]?.bot ? guest.had : null;
    const places = groups.flatMap((group) =>
      group.seats.flatMap((number) => {
        const seat = seats[number];
        if ((seat?.present && !seat.bot) || number === own) return [];
        const whose = seat ? [seat.name, !seat.bot && " (away)"] : "free seat";
        const label = [groups.length > 1 && [group.title, ": "], whose];
        return button(label, () => answer(live, guest, number));
      }),
    );
    if (own !== null) places.unshift(primary("Their own again", () => answer(live, guest, own)));
    const refuse = button("Not now", () => answer(live, guest, null));
    const asks = h("b", null, h("bdi", null, guest.name), " would like a seat.");
    return h(
      "div",
      { key: guest.number, class: "field" },
      h(
        "p",
        null,
        asks,
        places.length ? " Whose?" : " None is free, so they wait for the next game.",
      ),
      h("div", { class: "row wrap" }, places, refuse),
    );
  });
}

/** Who may come in. @param {LiveTable} live */
export function doorChoices(live) {
  const { closed, removed } = live.now;
  const pardons = [...new Set(removed)].map((name) =>
    button(h("span", null, "Let ", h("bdi", null, name), " back in"), () =>
      live.post("pardon", { name }),
    ),
  );
  return [
    choice({
      name: "closed",
      label: "Newcomers",
      options: [
        [false, "Welcome"],
        [true, "Kept out"],
      ],
      value: closed,
      pick: hostSets(live, "settings", "closed"),
      help: closed && "The link still lets people watch, and ask for an absent player’s seat back.",
    }),
    live.isHost && pardons.length > 0 && h("div", { class: "row wrap" }, pardons),
  ];
}

/** A browser's storage is tied to the address, so the token has to be carried over. @param {LiveTable} live */
export function newAddressForm(live) {
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link");
    const [, site] = /(https?:\/\/[^\s#?]+?)(\/t\/\w+.*|\/?)\s*$/i.exec(String(typed)) ?? [];
    if (site) location.assign(`${site}/t/${live.id}#move=${live.token}`);
    else toast("Paste the whole link, from https://");
  }
  const field = { name: "link", type: "text", inputMode: "url", "aria-label": "The new link" };
  return [
    note("Paste the link that your host sent, and your seat moves with you. Use nobody else’s."),
    h(
      "form",
      { class: "row", onSubmit },
      h("input", field),
      h("button", { class: "button primary" }, "Go"),
    ),
  ];
}
