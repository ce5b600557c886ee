/** The sheets for a claim and for a Sneak Attack, and the one that shows how either turned out. */

import { button, spoken } from "../shell/controls.js";
import { capital, classes, h } from "../shell/draw.js";
import { sheet } from "../shell/sheet.js";
import { whyLocked } from "../shell/tableware.js";
import { explains } from "../shell/tips.js";
import { aboutCard, aboutHouse } from "./about.js";
import { cardName, cardsOf, crest, face, REALMS, rankOf, realmOf, teamOf, tile } from "./cards.js";
import { whyWon } from "./reasons.js";
import { isDeclaration, sentence, teamName } from "./words.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./types.js").Team} Team */

const INTRO = {
  claim: "Which House does your team hold whole? You need not say who holds what.",
  sneak: "Which House do your opponents hold whole? You must name the holder of each card.",
};

/** @param {Table} table @param {"claim" | "sneak"} type */
export function declarationSheet(table, type) {
  const { legal } = table.view;
  const { house } = table.draft;
  const houses = legal[type]?.houses;
  if (!houses) return null;
  if (!house) return houseSheet(table, type, houses);
  return type === "claim" ? claimSheet(table, house) : sneakSheet(table, house);
}

/** @param {Table} table @param {"claim" | "sneak"} type @param {string[]} open */
function houseSheet(table, type, open) {
  /** @param {string} house */
  function option(house) {
    const inPlay = open.includes(house);
    const sure = inPlay && (type === "claim" ? table.isSureClaim(house) : table.isSureSneak(house));
    const held = cardsOf(house).filter((card) => table.view.hand.includes(card)).length;
    const note = !inPlay ? "won" : sure ? "certain" : held ? `you hold ${held}` : "\u00a0";
    return button(
      [crest(house), capital(house), " ", h("small", null, note)],
      () => table.change({ house, holders: type === "sneak" ? knownHolders(table, house) : {} }),
      { kind: classes("button", sure && "primary"), off: !inPlay && whyWon(table, house) },
    );
  }
  return sheet(type, {
    title: type === "claim" ? "Claim a House" : "Sneak Attack",
    close: table.closeSheet,
    body: [
      h("p", null, table.gloss(INTRO[type])),
      h("div", { class: "house-options" }, Object.values(REALMS).flat().map(option)),
    ],
  });
}

/** @param {Table} table @param {string} house @returns {import("./types.js").Holders} */
function knownHolders(table, house) {
  const known = cardsOf(house).map((card) => /** @type {const} */ ([card, table.holder(card)]));
  return Object.fromEntries(
    known.flatMap(([card, seat]) =>
      seat !== null && teamOf(seat) !== table.team ? [[card, seat]] : [],
    ),
  );
}

/** What a right and a wrong declaration would bring. @param {Table} table @param {string} house */
function stakes(table, house) {
  const seat = /** @type {number} */ (table.view.seat);
  const realm = realmOf(house);
  /** @param {Team} team @param {string} otherwise */
  function result(team, otherwise) {
    const unites = REALMS[realm].every((it) => it === house || table.view.houses[it] === team);
    const sequel = unites
      ? h("b", null, `, unites ${capital(realm)} and wins the game.`)
      : otherwise;
    return [teamName(team), ` wins ${capital(house)}`, sequel];
  }
  return h(
    "ul",
    { class: "stakes" },
    h("li", null, h("b", { class: "good" }, "If right: "), result(teamOf(seat), ".")),
    h(
      "li",
      null,
      h("b", { class: "bad" }, "If wrong: "),
      result(teamOf(seat + 1), ", and your turn ends."),
    ),
  );
}

/** @param {Table} table @param {string} label @param {object} move @param {string | false} [unfinished] */
function footer(table, label, move, unfinished) {
  return [
    button("Cancel", table.closeSheet),
    button(label, () => table.live.play(move), {
      kind: "button primary",
      off: unfinished || whyLocked(table.live),
    }),
  ];
}

/** @param {string} text */
const warning = (text) => h("p", { class: "caution" }, h("b", null, "This will fail. "), text);

/** @param {Table} table @param {string} house */
function claimSheet(table, house) {
  const cards = cardsOf(house);
  const lost = cards.find((card) => ![null, table.team].includes(table.side(card)));
  /** @param {string} card */
  function place(card) {
    const holder = table.holder(card);
    const side = table.side(card);
    const where = holder !== null ? table.who(holder) : side ? teamName(side) : "?";
    return h(
      "li",
      { class: classes(side !== table.team && "unsure") },
      face(
        card,
        explains(() => aboutCard(table, card)),
      ),
      where,
    );
  }
  return sheet("claim-house", {
    title: [heraldry(table, house), `Claim House ${capital(house)}?`],
    close: table.closeSheet,
    body: [
      h("ul", { class: "spread" }, cards.map(place)),
      h("p", null, "You are saying that you and your teammates hold all six."),
      lost && warning(`Your notes place the ${cardName(lost)} with an opponent.`),
      stakes(table, house),
    ],
    foot: footer(table, `We claim ${capital(house)}`, { type: "claim", house }),
  });
}

/** @param {Table} table @param {string} house */
function sneakSheet(table, house) {
  const { counts, legal, hand } = table.view;
  const targets = legal.sneak?.targets ?? [];
  const holders = table.draft.holders ?? {};
  const cards = cardsOf(house);
  const unnamed = cards.filter((card) => !(card in holders));
  const ours = cards.find((card) => table.side(card) === table.team);

  /** @param {string[]} some @param {number} seat */
  const name = (some, seat) =>
    table.change({ holders: { ...holders, ...Object.fromEntries(some.map((it) => [it, seat])) } });
  /** @param {string} card @param {number} seat */
  function cell(card, seat) {
    const ruledOut = table.places(card)?.includes(seat) === false;
    const radio = h("input", {
      type: "radio",
      name: card,
      checked: holders[card] === seat,
      onChange: () => name([card], seat),
      "aria-label": `${table.nameOf(seat)} holds the ${cardName(card)}${ruledOut ? ", ruled out" : ""}`,
    });
    const mark = holders[card] === seat ? "✓" : ruledOut ? "×" : "";
    return h("td", null, h("label", { class: "pick" }, radio, h("span", null, mark)));
  }
  /** @param {number} seat */
  function tally(seat) {
    const named = cards.filter((card) => holders[card] === seat).length;
    const kind = classes("tally", named > counts[seat] && "bad");
    return h("td", { class: kind }, `${named} named,`, h("br", null), ` holds ${counts[seat]}`);
  }
  /** @param {number} seat */
  const rest = (seat) =>
    h(
      "td",
      null,
      button([spoken("All the rest to "), table.who(seat)], () => name(unnamed, seat), {
        off: !unnamed.length && "Every card has a name. Tap a square to change one.",
      }),
    );
  /** @param {import("../shell/types.js").Content} label @param {import("../shell/types.js").Content} cells */
  const row = (label, cells) => h("tr", null, h("th", { scope: "row" }, label), cells);

  return sheet("sneak-house", {
    title: [heraldry(table, house), `Sneak Attack on ${capital(house)}`],
    close: table.closeSheet,
    body: [
      ours &&
        warning(
          hand.includes(ours)
            ? `You hold the ${cardName(ours)} yourself.`
            : `Your notes place the ${cardName(ours)} with your own team.`,
        ),
      h(
        "table",
        { class: "grid naming" },
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            h("th", { scope: "col" }, "Who holds"),
            targets.map((seat) => h("th", { scope: "col" }, table.who(seat))),
          ),
        ),
        h(
          "tbody",
          null,
          cards.map((card) =>
            row(
              cardLabel(table, card),
              targets.map((seat) => cell(card, seat)),
            ),
          ),
          row(spoken("Count"), targets.map(tally)),
          row("All the rest to…", targets.map(rest)),
        ),
      ),
      stakes(table, house),
    ],
    foot: footer(
      table,
      unnamed.length ? `Name ${unnamed.length} more` : `Attack ${capital(house)}`,
      { type: "sneak", house, holders },
      unnamed.length > 0 &&
        `Name a holder for every card first. Still open: ${unnamed.map(cardName).join(", ")}.`,
    ),
  });
}

/** @param {Table} table @param {string} house */
const heraldry = (table, house) =>
  crest(
    house,
    explains(() => aboutHouse(table, house)),
  );

/** @param {Table} table @param {string} card */
const cardLabel = (table, card) =>
  h(
    "span",
    { class: "row", ...explains(() => aboutCard(table, card)) },
    tile(card),
    capital(rankOf(card)),
  );

/** Who really held a won House; for a Sneak Attack, beside the guess. @param {Table} table */
export function revealSheet(table) {
  const event = table.view.events
    .filter(isDeclaration)
    .find((it) => it.house === table.draft.house);
  if (!event) return null;
  const { house, holders, revealed } = event;
  /** @param {string} card */
  function row(card) {
    const right = holders
      ? holders[card] === revealed[card]
      : teamOf(revealed[card]) === teamOf(event?.seat ?? 0);
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, cardLabel(table, card)),
      holders && h("td", null, table.who(holders[card])),
      h("td", null, table.who(revealed[card])),
      h("td", { class: right ? "good" : "bad" }, h("b", null, right ? "Right" : "Wrong")),
    );
  }
  const columns = ["Card", ...(holders ? ["Named"] : []), "Held by", "Result"];
  return sheet("reveal", {
    title: [heraldry(table, house), `House ${capital(house)}`],
    close: table.closeSheet,
    body: [
      h("p", null, table.gloss(sentence(table, event))),
      h(
        "table",
        { class: "grid truth" },
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            columns.map((text) => h("th", { scope: "col" }, text)),
          ),
        ),
        h("tbody", null, cardsOf(house).map(row)),
      ),
    ],
    foot: button("Continue", table.closeSheet, { kind: "button primary" }),
  });
}
