/** Getting a seat, and giving it up. */

import { address, tableAddress } from "../lib/addresses.js";
import { call, glanceAt } from "../lib/api.js";
import { complain, h, update } from "../lib/draw.js";
import { asPlayer, ownName, playerName } from "../lib/me.js";
import { carryTrial, noteTable } from "../lib/storage.js";
import { peopleAt } from "../screen/source.js";
import { acceptsLoss } from "../screen/stakes.js";

/** @import { Solo } from "../games/choices.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Memory, Seated } from "../lib/schema.js" */
/** @import { LiveTable } from "./socket.js" */

/**
 * Make a table and go to it: to its lobby, or with `bots` straight into the game.
 * @param {{game: string, players: number, memory?: Memory, name: string, rules?: object, club?: string}} setup
 * @param {string[]} [bots] a level for every seat
 * @param {{set: string, card: string}} [trial] the card to try
 */
export async function openTable(setup, bots, trial) {
  /** @type {Seated} */
  const { table } = await asPlayer("tables", setup);
  if (trial) noteTable(table, { trial });
  if (bots) await call(`tables/${table}/start`, { body: { bots, card: trial?.card } });
  location.assign(tableAddress(table));
}

/** Play on from a position of a finished game, with bots. @param {string} replay @param {object} wish */
export async function takeUp(replay, wish) {
  /** @type {Seated} */
  const { table } = await asPlayer(`replays/${replay}/tables`, { name: playerName(), ...wish });
  location.assign(tableAddress(table));
}

/**
 * @param {Game} game
 * @param {Solo} solo
 * @param {{cards?: unknown, card?: string, set?: string}} [deck] `card` is to be tried, from the kept `set`
 */
export function playAlone({ game, sideOf }, solo, { cards, card, set = "" } = {}) {
  const { players, levels, memory } = solo;
  const rules = cards ? { ...solo.rules, cards } : solo.rules;
  const bots = Array.from({ length: players }, (_, seat) => levels[sideOf(seat)]);
  const trial = card ? { set, card } : undefined;
  return openTable({ game, players, memory, name: playerName(), rules }, bots, trial);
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

/** @param {LiveTable} live */
export async function leaveTable(live) {
  if (!(await acceptsLoss(live.now, "Leave this game?", "Leave"))) return;
  if (peopleAt(live.now) > 1 && !(await live.post("leave"))) return;
  if (peopleAt(live.now) === 1) noteTable(live.id, { hidden: true });
  location.assign(address("."));
}

/** Follow rematches to the evening's latest table. @param {LiveTable} live */
export async function goToNextTable(live) {
  const { table, unrated } = await glanceAt(live.now.next ?? live.id);
  if (unrated === "trial") carryTrial(live.id, table);
  location.replace(tableAddress(table));
}

/**
 * Asks for your name, or for some `other` line. It takes no second answer once `submit` is true.
 * @param {string} action
 * @param {(name: string) => Promise<unknown>} submit
 * @param {{id: string, label: string, [attribute: string]: unknown}} [other]
 */
export function nameForm(action, submit, other) {
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.dataset.busy) return;
    form.dataset.busy = "yes";
    const name = String(new FormData(form).get(id)).trim();
    if (!(await submit(name).catch(complain))) delete form.dataset.busy;
  }
  const own = {
    id: "name",
    label: "Your name",
    autocomplete: "nickname",
    defaultValue: ownName() ?? "",
  };
  const { id, label, ...attributes } = other ?? own;
  const input = h("input", {
    id,
    name: id,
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
