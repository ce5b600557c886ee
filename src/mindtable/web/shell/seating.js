/** Getting a seat: at a new table, against bots or with friends. */

import { call } from "./api.js";
import { choice } from "./controls.js";
import { capital, h } from "./draw.js";
import { keep, keepSeat, recall } from "./keep.js";
import { tableAddress } from "./site.js";

/** @typedef {import("./types.js").Memory} Memory */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {{game: string, players: number, memory: Memory, rules?: object}} Setup */

/**
 * Keep a token: in the returned address, if the browser blocks storage.
 * @param {string} table
 * @param {string} token
 */
export function seatedAddress(table, token) {
  return tableAddress(table) + (keepSeat(table, token) ? "" : `#seat=${token}`);
}

/**
 * Make a table and go to it: to its lobby, or with `bots` straight into the game.
 * @param {Setup} setup
 * @param {string} name
 * @param {string[]} [bots] a level for every seat
 */
export async function openTable(setup, name, bots) {
  const { table, token } = await call("tables", { body: { ...setup, name } });
  const destination = seatedAddress(table, token);
  if (bots) await call(`tables/${table}/start`, { body: { bots }, token });
  location.assign(destination);
}

/**
 * Asks for a name, and remembers it once `submit` has accepted it.
 * @param {string} action
 * @param {(name: string) => Promise<unknown>} submit
 */
export function nameForm(action, submit) {
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.dataset.busy) return;
    form.dataset.busy = "yes";
    const name = String(new FormData(form).get("name"));
    if (await submit(name)) keep("name", name);
    else delete form.dataset.busy;
  }
  const input = h("input", {
    id: "name",
    name: "name",
    type: "text",
    required: true,
    autocomplete: "nickname",
    defaultValue: recall("name") ?? "",
  });
  return h(
    "form",
    { class: "field", onSubmit },
    h("label", { for: "name" }, "Your name"),
    h("div", { class: "row" }, input, h("button", { class: "button primary" }, action)),
  );
}

/** @param {Game} game @param {number} value @param {((players: number) => void) | null} pick */
export function playersChoice(game, value, pick) {
  /** @type {[number, string][]} */
  const options = game.players.map((count) => [count, String(count)]);
  return choice({ name: "players", label: "Players", options, value, pick });
}

/** @param {Game} game @param {Memory} value @param {((memory: Memory) => void) | null} pick */
export function memoryChoice(game, value, pick) {
  /** @type {Memory[]} */
  const settings = ["classic", "log", "assisted"];
  /** @type {[Memory, string][]} */
  const options = settings.map((setting) => [setting, capital(setting)]);
  return choice({
    name: "memory",
    label: "Memory",
    options,
    value,
    pick,
    help: game.memory[value],
  });
}
