/** Starting a set of one's own from another. */

import { Departure } from "../connection/seating.js";
import { copySet, workshopAddress } from "../lib/sets.js";
import { keep } from "../lib/storage.js";
import { say } from "../lib/words.js";

/** @import { KeptSet } from "../lib/schema.js" */

/** @param {KeptSet} set @param {string[]} [warnings] what only its file showed */
export function goTo({ game, id }, warnings = []) {
  if (warnings.length) keep(`found:${id}`, warnings);
  location.assign(workshopAddress(game, { set: id }));
}

/** Keeps a button from making a second set while the first is on its way. */
export class Copier {
  departure = new Departure();

  get off() {
    return this.departure.begun && say("workshop:copying");
  }

  /** @param {string} game @param {unknown} cards as `copySet` takes them, or a promise of that @param {string} [name] */
  copy(game, cards, name) {
    return this.departure.go(async () => goTo(await copySet(game, await cards, name)));
  }
}
