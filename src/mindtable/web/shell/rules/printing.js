/** Print and play: a deck to download. */

import { address } from "../lib/addresses.js";
import { focusOn, h, redraw } from "../lib/draw.js";
import { capital } from "../lib/text.js";
import { button, choice } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";

/** @import { Game } from "../games/types.js" */

/** @typedef {{name: string, cards: unknown}} CardSet */

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/i;

const order = {
  tabletop: false,
  paper: USES_LETTER.test(navigator.language) ? "letter" : "a4",
  ink_saving: false,
  backs: true,
};
let open = false;
let busy = false;
/** @type {CardSet | null} */
let uploaded = null;
/** How the last try ended. @type {{url: string, name: string} | {why: string} | null} */
let outcome = null;

/** The way in from a rules page. @param {Game} game */
export const printOffer = (game) => game.printable && offer(game, "Print the cards", null);

/** The way in from a lobby whose host has uploaded a set. @param {Game} game @param {any} rules */
export const printTableSet = (game, { cards }) =>
  game.printable &&
  JSON.stringify(cards) !== JSON.stringify(game.defaults.cards) &&
  offer(game, "Print this set", { name: cards.name, cards });

/** @param {Game} game @param {string} label @param {CardSet | null} tableSet */
function offer(game, label, tableSet) {
  const set = tableSet ?? uploaded;
  const action = busy ? "Making the deck…" : `Download the ${order.tabletop ? "ZIP" : "PDF"}`;
  return h(
    "div",
    // In a lobby it fills its panel, as the buttons above it do.
    { class: tableSet ? "row even" : "row" },
    button(label, () => setOpen(true)),
    open &&
      sheet("print", {
        title: `Print ${game.title}`,
        close: () => setOpen(false),
        body: [tableSet ? setLine(tableSet) : setChoice(game), choices(), report()],
        foot: button(action, () => download(game, set), {
          kind: "button primary",
          off: busy && "It takes a few seconds.",
        }),
      }),
  );
}

/** @param {boolean} wanted */
function setOpen(wanted) {
  open = wanted;
  end(null);
}

function choices() {
  const { tabletop, backs } = order;
  /**
   * @param {keyof typeof order} name
   * @param {string} label
   * @param {[string | boolean, string][]} options
   * @param {string} [help]
   */
  const field = (name, label, options, help) =>
    choice({
      name: `print-${name}`,
      label,
      options,
      value: order[name],
      pick: (value) => {
        Object.assign(order, { [name]: value });
        end(null);
      },
      help,
    });
  return [
    field(
      "tabletop",
      "For",
      [
        [false, "A printer"],
        [true, "Tabletop Simulator"],
      ],
      tabletop
        ? "Sheets of card pictures, the steps to load them, and the rules."
        : "The cards, at 63 × 88 mm, and the rules.",
    ),
    !tabletop && [
      field("paper", "Paper", [
        ["a4", "A4"],
        ["letter", "US Letter"],
      ]),
      field("ink_saving", "Ink", [
        [false, "Full colour"],
        [true, "Ink-saving"],
      ]),
      field(
        "backs",
        "Sides",
        [
          [true, "Fronts and backs"],
          [false, "Fronts only"],
        ],
        backs
          ? "Print at 100%, and flip on the long edge."
          : "Print at 100%, and sleeve over old cards.",
      ),
    ],
  ];
}

/** @param {CardSet | null} set */
const setLine = (set) =>
  h("p", null, "Card set: ", h("b", null, set ? h("bdi", null, set.name) : "built in"));

/** @param {Game} game */
function setChoice({ readCards }) {
  if (!readCards) return null;
  /** @type {{current: HTMLInputElement | null}} */
  const input = { current: null };
  const onChange = async () => {
    const picker = /** @type {HTMLInputElement} */ (input.current);
    const file = picker.files?.[0];
    if (!file) return;
    try {
      uploaded = { name: file.name, cards: await readCards(file) };
      end(null);
    } catch (error) {
      end({ why: `${file.name} was not used. ${/** @type {Error} */ (error).message}` });
    }
    picker.value = ""; // so that the same file, once mended, can be chosen again
  };
  function restore() {
    uploaded = null;
    end(null);
    focusOn("#print-upload");
  }
  return [
    setLine(uploaded),
    h(
      "div",
      { class: "row even wrap" },
      h("input", { type: "file", hidden: true, ref: input, onChange }),
      button("Upload a set", () => input.current?.click(), { id: "print-upload" }),
      uploaded && button("Use the built-in set", restore),
    ),
  ];
}

function report() {
  const saved = outcome && "url" in outcome && outcome;
  return h(
    "div",
    { id: "print-report", role: "status" },
    outcome && "why" in outcome && h("p", { class: "caution" }, outcome.why),
    saved &&
      h(
        "p",
        null,
        "Ready. If it is not in your downloads, ",
        h("a", { href: saved.url, download: saved.name }, `save ${saved.name}`),
        ".",
      ),
  );
}

/** @param {typeof outcome} how */
function end(how) {
  if (outcome && "url" in outcome) URL.revokeObjectURL(outcome.url);
  outcome = how;
  redraw();
  if (how) document.getElementById("print-report")?.scrollIntoView({ block: "center" });
}

/** @param {Game} game @param {CardSet | null} set */
async function download({ game }, set) {
  const name = `${game}.${order.tabletop ? "zip" : "pdf"}`;
  const wish = { ...order, ink_saving: order.ink_saving && !order.tabletop };
  busy = true;
  end(null);
  const file = await request({ ...wish, game, cards: set?.cards });
  busy = false;
  if (typeof file === "string") return end({ why: file });
  const url = URL.createObjectURL(file);
  end({ url, name });
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

/**
 * The file, or why there is none. Not `call`, which reads JSON and soon gives up.
 * @param {object} wish
 * @returns {Promise<Blob | string>}
 */
async function request(wish) {
  try {
    const response = await fetch(address("api/print"), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(wish),
    });
    if (response.ok) return await response.blob();
    // The server says where in the request the fault lay, which is of no use here.
    const why = (await response.json()).detail.replace(/^cards: |\.$/g, "");
    return `${capital(why)}.`;
  } catch {
    return "The server cannot be reached. Check your connection.";
  }
}
