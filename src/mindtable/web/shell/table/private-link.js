/** Opening a private link, which moves a seat to this browser. */

import { glanceAt, latestTable } from "../connection/glance.js";
import { seatedAddress } from "../connection/seating.js";
import { tableAddress } from "../lib/addresses.js";
import { call, codeOf } from "../lib/api.js";
import { h, toast } from "../lib/draw.js";
import { keep, recall, recallSeat } from "../lib/storage.js";
import { button, primary } from "../ui/controls.js";
import { emptyPage } from "../ui/page.js";

/** @import { Show } from "../lib/draw.js" */

/**
 * @param {Show} show
 * @param {string} linked the table in the link, which a rematch may have left behind
 * @param {string} token
 * @returns {Promise<string>} the table to show
 */
export async function moveSeatHere(show, linked, token) {
  const table = await latestTable(linked).catch((error) => {
    if (codeOf(error) !== "no_table") throw error;
    return null;
  });
  if (!table) return linked;
  const kept = (recallSeat(table) ?? recallSeat(linked))?.token;
  const [held, offered] = await Promise.all([nameAt(table, kept), nameAt(table, token)]);
  let destination = tableAddress(table);
  if (!offered) toast("That private link is out of date: it works only once");
  else if (!held || held === offered || (await prefers(show, offered, held))) {
    destination = seatedAddress(await call(`tables/${table}/transfer`, { body: {}, token }));
    keep("name", recall("name") ?? offered);
  }
  history.replaceState(history.state, "", destination);
  return table;
}

/** Whose seat a token has, if any. @param {string} table @param {string | undefined} token */
async function nameAt(table, token) {
  try {
    const { seat, seats } = await glanceAt({ table, token });
    return seat === null ? null : seats[seat]?.name;
  } catch (error) {
    if (codeOf(error) !== "unknown_token") throw error;
    return null;
  }
}

/** @param {Show} show @param {string} offered @param {string} held @returns {Promise<boolean>} */
function prefers(show, offered, held) {
  const [theirs, own] = [offered, held].map((name) => () => h("bdi", null, name));
  return new Promise((answer) =>
    show(() =>
      emptyPage(
        h("h1", null, "This browser has another seat"),
        h(
          "p",
          null,
          ["The link is to ", theirs(), "’s seat. A browser holds one seat at a table, so "],
          [own(), " would have to ask the host for theirs back."],
        ),
        primary(h("span", null, "Stay as ", own()), () => answer(false)),
        button(h("span", null, "Play as ", theirs()), () => answer(true)),
      ),
    ),
  );
}
