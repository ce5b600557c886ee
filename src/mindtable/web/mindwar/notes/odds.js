/** Exact odds at an *assisted* table: fetched when something shows them, and put into words. */

import { update } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { retryIfPreparing } from "../../shell/screen/preparing.js";

/** @import { Source } from "../../shell/screen/source.js" */
/** @import { OddsReport } from "../schema.js" */

export class OddsKeeper {
  /** @type {(OddsReport & {seq: number}) | null} */
  latest = null;
  askedAt = -1;
  asking = false;
  preparing = false;

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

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
    // One request at a time: if moves outrun the count, only the last of them gets its own.
    const due = this.askedAt !== now.seq && !this.asking;
    if (due && synced && !document.hidden) this.ask();
    return null;
  }

  async ask() {
    this.asking = true;
    this.askedAt = this.source.now.seq;
    let preparing = false;
    // The certainties need no odds, so no other failure is worth a message.
    this.latest = await this.source.ask?.("odds").catch((error) => {
      preparing = retryIfPreparing(error, () => update(this, { askedAt: -1 }));
      return null;
    });
    update(this, { asking: false, preparing });
  }

  /** Why there are none yet, if that needs saying. */
  get excuse() {
    return this.preparing ? say("coach:odds-preparing") : "";
  }
}

/** In whole per cent, without the sign. Only a certainty reads 0 or 100. @param {number} chance */
export function perCent(chance) {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 0) return "<1";
  return whole === 100 && chance < 1 ? ">99" : String(whole);
}

const HEAT_STEPS = [0.15, 0.3, 0.5, 0.75];

/** The class of a square in a heat map. @param {number} chance */
export const heat = (chance) => `heat-${HEAT_STEPS.filter((step) => chance >= step).length}`;
