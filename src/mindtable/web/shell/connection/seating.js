/** Getting a seat, keeping it, and giving it up. */

import { address, tableAddress } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { complain, h, update } from "../lib/draw.js";
import {
  formerTokens,
  keep,
  keepSeat,
  playerName,
  recall,
  recallPlayer,
  recallSeat,
  retireSeat,
} from "../lib/storage.js";
import { peopleAt } from "../screen/source.js";
import { latestTable } from "./glance.js";

/** @import { Solo } from "../games/choices.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Memory, Seated } from "../lib/schema.js" */
/** @import { LiveTable } from "./socket.js" */

/**
 * Keep a token: in the returned address, if the browser blocks storage.
 * @param {Seated} seated
 */
export function seatedAddress({ table, token, seat }) {
  return tableAddress(table) + (keepSeat(table, token, seat) ? "" : `#seat=${token}`);
}

/**
 * Make a table and go to it: to its lobby, or with `bots` straight into the game.
 * @param {{game: string, players: number, memory: Memory, name: string, rules?: object, club?: string}} setup
 * @param {string[]} [bots] a level for every seat
 */
export async function openTable(setup, bots) {
  /** @type {Seated} */
  const seated = await call("tables", { body: setup, key: setup.club && recallPlayer()?.key });
  const destination = seatedAddress(seated);
  if (bots) await call(`tables/${seated.table}/start`, { body: { bots }, token: seated.token });
  location.assign(destination);
}

/** @param {Game} game @param {Solo} solo */
export function playAlone({ game, sideOf, opening }, { players, levels, memory, rules }) {
  const bots = Array.from({ length: players }, (_, seat) => levels[sideOf(seat)]);
  return openTable(
    { game, players, memory, name: playerName(), rules: { ...opening, ...rules } },
    bots,
  );
}

/** Keeps a button from making a second table while the first is on its way. */
export class Departure {
  begun = false;

  get off() {
    return this.begun && "Your table is being set.";
  }

  /** @param {() => Promise<void>} leave @returns {Promise<boolean>} whether the page is leaving */
  async go(leave) {
    update(this, { begun: true });
    await leave().catch((error) => {
      this.begun = false;
      complain(error);
    });
    return this.begun;
  }
}

/** This browser's token for a table. @param {string} table */
export const tokenFor = (table) =>
  new URLSearchParams(location.hash.slice(1)).get("seat") ?? recallSeat(table)?.token ?? null;

/** @param {LiveTable} live @param {"join" | "knock"} route @param {string} name */
export async function takeSeat(live, route, name) {
  const seated = await live.post(route, { name, former: formerTokens() });
  if (seated) {
    history.replaceState(history.state, "", seatedAddress(seated));
    live.become(seated.token);
  }
  return Boolean(seated);
}

/** @param {LiveTable} live */
export async function leaveTable(live) {
  const { token } = live;
  if (peopleAt(live.now) > 1 && !(await live.post("leave"))) return;
  if (token) retireSeat(live.id, token);
  location.assign(address("."));
}

/** Follow rematches to the evening's latest table, where the same token works. @param {LiveTable} live */
export async function goToNextTable(live) {
  const table = await latestTable(live.now.next ?? live.id);
  const token = recallSeat(table)?.token ?? live.token;
  location.replace(
    token ? seatedAddress({ table, token, seat: live.now.seat }) : tableAddress(table),
  );
}

/**
 * Asks for your name, and remembers it once `submit` has accepted it; or for some `other` line.
 * @param {string} action
 * @param {(name: string) => Promise<unknown>} submit
 * @param {{label: string, [attribute: string]: unknown}} [other]
 */
export function nameForm(action, submit, other) {
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.dataset.busy) return;
    form.dataset.busy = "yes";
    const name = String(new FormData(form).get("name")).trim();
    if ((await submit(name).catch(complain)) && !other) keep("name", name);
    else delete form.dataset.busy;
  }
  const own = { label: "Your name", autocomplete: "nickname", defaultValue: recall("name") ?? "" };
  const { label, ...attributes } = other ?? own;
  const id = other ? label.replace(/\W/g, "") : "name";
  const input = h("input", {
    id,
    name: "name",
    type: "text",
    required: true,
    pattern: ".*\\S.*",
    title: "It needs at least one visible character.",
    ...attributes,
  });
  return h(
    "form",
    { key: id, class: "field", onSubmit },
    h("label", { for: id }, label),
    h("div", { class: "row" }, input, h("button", { class: "button primary" }, action)),
  );
}
