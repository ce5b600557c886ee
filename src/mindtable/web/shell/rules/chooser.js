/** Choosing a card set, built in or the player's own: for a game with bots, a lobby or a printer. */

import { Component } from "../../vendor/preact.module.js";
import { address } from "../lib/addresses.js";
import { codeOf } from "../lib/api.js";
import { h, update } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { mySets, openSet, workshopAddress } from "../lib/sets.js";
import { asSentence, capital } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { linkButton, menu } from "../ui/controls.js";
import { buttonRow, caution, findings, linkTo, note } from "../ui/elements.js";

/** @import { Game } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { KeptSet, SetSummary } from "../lib/schema.js" */

/** A kept set has an `id`, and a built-in one's `name` is its key. @typedef {{id?: string, name: string}} Chosen */
/**
 * @typedef {object} Props
 * @property {Game} game
 * @property {Chosen} chosen
 * @property {(chosen: Chosen) => unknown} pick If it fails, the reason is shown.
 * @property {number} [players] Whom it must be dealt to, unless it is only to be printed.
 * @property {boolean} [tabled] A table has a version of it, whatever has become of it since.
 * @property {(kept: KeptSet, pickAgain: () => void) => Content} [about] More, for a kept set.
 */

/** A table's page must stay open, or its player counts as away. */
export const NEW_TAB = { target: "_blank" };

/** @param {Game} game @returns {Chosen} */
export const usualSet = (game) => ({ name: Object.keys(game.card_sets)[0] });

/** @param {Chosen} chosen */
export const titleOf = ({ id, name }) => (id ? name : name.split("-").map(capital).join(" "));

/** The name of the built-in set that this is, if it is one. @param {Game} game @param {unknown} cards */
export function builtInName({ card_sets: sets }, cards) {
  // An earlier release may have worded the same cards differently.
  /** @param {unknown} set */
  const shape = (set) => JSON.stringify(set, (key, value) => (key === "text" ? undefined : value));
  return Object.keys(sets).find((it) => it === cards || shape(sets[it]) === shape(cards));
}

/** Why it cannot be used, if it cannot. @param {KeptSet} kept @param {number} [players] */
function obstacle({ draft: { name }, check }, players) {
  if (!check.cards) return say("sets:faulty", { name, why: asSentence(check.faults[0].message) });
  if (!players || check.players.includes(players)) return null;
  return say("sets:undealt", { name, players, why: asSentence(check.refusal ?? "") });
}

/**
 * The set as it is now. If that cannot be used, this fails with the reason.
 * @param {Chosen} chosen @param {number} [players]
 * @returns {Promise<{name: string, cards: unknown, draft?: KeptSet["draft"]}>}
 */
export async function current({ id, name }, players) {
  if (!id) return { name, cards: name };
  const kept = await openSet(id).catch((error) => {
    throw GONE.includes(codeOf(error) ?? "") ? new Error(say("sets:gone", { name })) : error;
  });
  const why = obstacle(kept, players);
  if (why) throw new Error(why);
  return { name: kept.draft.name, cards: kept.check.cards, draft: kept.draft };
}

const GONE = ["no_set", "no_player"];

/** @extends {Component<Props>} */
class SetChooser extends Component {
  /** Null until they have come. @type {SetSummary[] | null} */
  sets = null;
  /** @type {KeptSet | null} */
  kept = null;
  fault = "";
  /** @type {{id?: string, why: string} | null} */
  refusal = null;
  /** With what only its file showed, such as an unknown emblem. @type {{id: string, warnings: string[]} | null} */
  uploaded = null;

  componentDidMount() {
    // The player may come back from the workshop, in another tab or another window.
    for (const event of ["focus", "returned"]) addEventListener(event, this.load);
    this.load();
  }

  componentWillUnmount() {
    for (const event of ["focus", "returned"]) removeEventListener(event, this.load);
  }

  /** @param {Props} before */
  componentDidUpdate(before) {
    if (before.chosen.id !== this.props.chosen.id) this.load();
  }

  load = async () => {
    const { game, chosen } = this.props;
    try {
      const sets = await mySets(game.game);
      const listed = sets.find((it) => it.id === chosen.id);
      const kept = listed ? await openSet(listed.id) : null;
      if (chosen.id === this.props.chosen.id) update(this, { sets, kept, fault: "" });
    } catch (error) {
      update(this, { fault: Object(error).message });
    }
  };

  /** @param {Chosen} chosen */
  async choose(chosen) {
    try {
      await this.props.pick(chosen);
      update(this, { refusal: null });
    } catch (error) {
      update(this, { refusal: { id: chosen.id, why: Object(error).message } });
    }
  }

  /** @param {{set: KeptSet, warnings: string[]}} made */
  useUpload = async ({ set: { id, draft }, warnings }) => {
    Object.assign(this, { uploaded: { id, warnings }, sets: await mySets(this.props.game.game) });
    await this.choose({ id, name: draft.name });
  };

  menu() {
    const { game, chosen, tabled } = this.props;
    const own = this.sets ?? [];
    /** @type {Chosen[]} */
    const all = [...Object.keys(game.card_sets).map((name) => ({ name })), ...own];
    /** @param {Chosen} set */
    const key = (set) => set.id ?? set.name;
    /** @param {Chosen & {changed_at?: string}} set */
    function label(set) {
      const name = titleOf(set);
      const namesakes = all
        .filter((it) => titleOf(it) === name)
        .map(key)
        .sort();
      if (!set.changed_at || namesakes.length < 2) return name;
      const when = new Date(set.changed_at).toLocaleString([], MOMENT);
      return say("sets:namesake", { name, when, number: namesakes.indexOf(key(set)) + 1 });
    }
    /** @type {[string, string][]} */
    const options = all.map((it) => [key(it), label(it)]);
    if (!all.some((it) => key(it) === key(chosen)))
      options.push([key(chosen), tabled ? chosen.name : titleOf(chosen)]);
    /** @param {string} value */
    function find(value) {
      const { id, name } = all.find((it) => key(it) === value) ?? chosen;
      return { id, name };
    }
    return menu("card-set", "Card set", options, key(chosen), (it) => this.choose(find(it)));
  }

  render() {
    const { game, chosen, players, tabled, about } = this.props;
    const { sets, fault, refusal, uploaded } = this;
    const kept = this.kept?.id === chosen.id ? this.kept : null;
    const isGone = chosen.id && sets && !sets.some((it) => it.id === chosen.id);
    const trouble = isGone ? say("sets:gone", chosen) : kept && obstacle(kept, players);
    const ofFile = kept && uploaded?.id === kept.id ? uploaded.warnings : [];
    const warnings = [...new Set([...ofFile, ...(kept?.check.warnings ?? [])])];
    /** @param {string} set */
    const edit = (set) =>
      linkButton(say("sets:edit"), workshopAddress(game.game, { set }), tabled ? NEW_TAB : {});
    return h(
      "div",
      { class: "chooser stacked" },
      h("label", { class: "stacked" }, h("b", null, "Card set"), this.menu()),
      fault && caution(say("sets:not-listed", { why: fault })),
      refusal &&
        findings("alert", say("sets:not-used"), [refusal.why], refusal.id && edit(refusal.id)),
      trouble && !tabled && h("p", { class: "caution", role: "alert" }, trouble),
      kept && about?.(kept, () => this.choose(chosen)),
      browser.locked
        ? note(rich("sets:locked", { a: linkTo(address("?password"), NEW_TAB) }))
        : buttonRow(kept && edit(kept.id), game.cardUpload?.(this.useUpload)),
      warnings.length > 0 && findings("status", say("sets:warnings"), warnings),
    );
  }
}

/** @type {Intl.DateTimeFormatOptions} */
const MOMENT = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

/** Nothing, for a game that has no card sets. @param {Props} props */
export const setChooser = (props) => Boolean(props.game.cardUpload) && h(SetChooser, props);
