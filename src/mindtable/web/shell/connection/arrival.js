/** What must be settled about who this browser is, before any page opens. */

import { call } from "../lib/api.js";
import { complain, toast } from "../lib/draw.js";
import { browser, playerName, recognised } from "../lib/me.js";
import { loading } from "../ui/page.js";
import { exchange, setKeyAside } from "./exchange.js";
import { joinPlayer, signedOutPage } from "./joining.js";

/** @import { Show } from "../lib/draw.js" */

/** @param {Show} show @param {URLSearchParams} link what the address had after `#` @returns {Promise<boolean>} whether the page may open */
export async function arrive(show, link) {
  await recognised();
  show(() => loading("Loading…"));
  let known = !browser.signed_out && (await exchange(link.get("seat") ?? link.get("move")));
  const secret = link.get("join") ?? link.get("key");
  if (secret && (await joinPlayer(secret).catch(complain))) {
    toast(`Welcome back, ${playerName()}`);
    known = await exchange(null);
  }
  const forget = () => (browser.signed_out ? call("device/forget", { body: {} }) : setKeyAside());
  if (!known) show(() => signedOutPage(forget, link.get("code")));
  return known;
}
