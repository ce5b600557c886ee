/** Exact odds at an *assisted* table: fetched when something shows them, and put into words. */

import { say } from "../../shell/lib/words.js";
import { Enquiry } from "../../shell/screen/preparing.js";

/** @import { OddsReport } from "../schema.js" */

/** @typedef {OddsReport & {seq: number}} DatedOdds */

/** @extends {Enquiry<DatedOdds>} */
export class OddsKeeper extends Enquiry {
  /** They are for a person's own seat: not for a spectator, nor in the tutorial. */
  get offered() {
    const { ask, now } = this.source;
    return Boolean(ask) && now.memory === "assisted" && now.seat !== null;
  }

  /** The odds as the table stands, or null until they come. Call it only to show them. */
  now() {
    const { synced, now } = this.source;
    if (!this.offered || now.status !== "playing") return null;
    if (this.latest?.seq === now.seq) return this.latest;
    if (synced && !document.hidden) this.refresh();
    return null;
  }

  /** Why there are none yet. The certainties need no odds, so no other failure is worth a message. */
  get excuse() {
    return this.fault?.preparing ? say("coach:odds-preparing") : "";
  }
}

const HEAT_STEPS = [0.15, 0.3, 0.5, 0.75];

/** The class of a square in a heat map. @param {number} chance */
export const heat = (chance) => `heat-${HEAT_STEPS.filter((step) => chance >= step).length}`;
