/** A new server refuses hints and odds until it has compiled its coach. */

import { codeOf } from "../lib/api.js";

const RETRY_MS = 2000;

/** Whether that is the cause. If so, `again` is soon called. @param {unknown} error @param {() => void} again */
export function retryIfPreparing(error, again) {
  const preparing = codeOf(error) === "coach_preparing";
  if (preparing) setTimeout(again, RETRY_MS);
  return preparing;
}
