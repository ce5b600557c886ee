/** Exact odds at an *assisted* table: fetched when something shows them, and put into words. */

import { call } from "../../shell/lib/api.js";
import { redraw } from "../../shell/lib/draw.js";

/** @import { LiveTable } from "../../shell/connection/socket.js" */
/** @import { Odds } from "../types.js" */

export class OddsKeeper {
  /** @type {Odds | null} */
  latest = null;
  askedAt = -1;
  asking = false;

  /** @param {LiveTable} live */
  constructor(live) {
    this.live = live;
  }

  /** They are for a person's own seat: not for a spectator, nor in the tutorial. */
  get offered() {
    const { token, now } = this.live;
    return Boolean(token) && now.memory === "assisted" && now.seat !== null;
  }

  /** The odds as the table stands, or null until they come. Call it only to show them. */
  now() {
    const { synced, now } = this.live;
    if (!this.offered || now.status !== "playing") return null;
    if (this.latest?.seq === now.seq) return this.latest;
    // One request at a time: if moves outrun the count, only the last of them gets its own.
    const due = this.askedAt !== now.seq && !this.asking;
    if (due && synced && !document.hidden) this.ask();
    return null;
  }

  async ask() {
    const { path, token, now } = this.live;
    this.asking = true;
    this.askedAt = now.seq;
    // The certainties need no odds, so a failure is not worth a message.
    this.latest = await call(`${path}/odds`, { token }).catch(() => null);
    this.asking = false;
    redraw();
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
