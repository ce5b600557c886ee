/** Asking the coach. A new server refuses hints and odds until it has compiled it. */

import { codeOf } from "../lib/api.js";
import { update } from "../lib/draw.js";

/** @import { Source } from "./source.js" */

const RETRY_MS = 2000;

/** Whether that is the cause. If so, `again` is soon called. @param {unknown} error @param {() => void} again */
export function retryIfPreparing(error, again) {
  const preparing = codeOf(error) === "coach_preparing";
  if (preparing) setTimeout(again, RETRY_MS);
  return preparing;
}

/** A question to put again after each move. An answer stays until the next has come. @template Answer */
export class Enquiry {
  /** @type {Answer | null} */
  latest = null;
  /** Why there is none, if the last request failed. @type {{message: string, preparing: boolean} | null} */
  fault = null;
  askedAt = -1;
  asking = false;

  /** @param {Source} source @param {string} route */
  constructor(source, route) {
    this.source = source;
    this.route = route;
  }

  /** One request at a time: if moves outrun the answers, only the last of them gets its own. */
  async refresh() {
    if (this.asking || this.askedAt === this.source.now.seq) return;
    this.asking = true;
    this.askedAt = this.source.now.seq;
    let fault = null;
    this.latest = await this.source.ask?.(this.route).catch((error) => {
      const preparing = retryIfPreparing(error, () => update(this, { askedAt: -1 }));
      fault = { message: error.message, preparing };
      return null;
    });
    update(this, { asking: false, fault });
  }
}
