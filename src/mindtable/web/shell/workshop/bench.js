/**
 * A set that is being changed. An edit shows at once, and stays in this browser's storage until the
 * server has it. Tabs share that storage, and so share one queue and one history.
 */

import { call, codeOf, newKey } from "../lib/api.js";
import { complain, onSignal, redraw, update } from "../lib/draw.js";
import { openSet } from "../lib/sets.js";
import { keep, recall } from "../lib/storage.js";

/** @import { Draft, KeptSet } from "../lib/schema.js" */

/** @typedef {Record<string, any>} DraftCard */
/** @typedef {{name: string} | {card: string, fields: DraftCard, whole: DraftCard | null, place: number}} Edit */
/** `back` would undo it, and so tells what it was made on top of. @typedef {{key: string, edit: Edit, back: Edit}} Unsent */
/** `displaced` would each bring back what another device had written. @typedef {{unsent: Unsent[], undo: Edit[], redo: Edit[], displaced: Edit[]}} Work */

const TYPING_MS = 400;
const RETRY_MS = 3000;
const ONE_BREATH_MS = 2000;
const MOST_UNDONE = 50;
const MOST_SENT = 50;
/** The server will never take an edit that it has refused so. */
const FINAL = ["malformed", "too_large", "full"];

/** As the server does it. @param {Draft} draft @param {Edit} edit @returns {Draft} */
function applied(draft, edit) {
  if ("name" in edit) return { ...draft, name: edit.name };
  const cards = [...draft.cards];
  const at = cards.findIndex((it) => it.id === edit.card);
  const fields = Object.entries({ ...cards[at], ...edit.fields }).filter(([, it]) => it !== null);
  if (at >= 0) cards.splice(at, 1, ...(edit.whole ? [Object.fromEntries(fields)] : []));
  else if (edit.whole) cards.splice(edit.place, 0, edit.whole);
  return { ...draft, cards };
}

/** @param {Draft} draft @param {Edit} edit @returns {Edit} */
function reverse(draft, edit) {
  if ("name" in edit) return { name: draft.name };
  const place = draft.cards.findIndex((it) => it.id === edit.card);
  const whole = draft.cards[place] ?? null;
  const fields = Object.keys(edit.fields).map((key) => [key, whole?.[key] ?? null]);
  return { card: edit.card, fields: Object.fromEntries(fields), whole, place: Math.max(0, place) };
}

/** Edits with the same one overwrite each other. @param {Edit} edit */
const subject = (edit) => ("name" in edit ? "" : `${edit.card} ${Object.keys(edit.fields)}`);

/** @param {Edit} edit */
const gist = (edit) => JSON.stringify("name" in edit ? edit : [edit.card, edit.fields]);

/** What those edits would overwrite that their maker never saw. @param {Draft} draft @param {Unsent[]} unsent */
function unseen(draft, unsent) {
  const known = unsent.flatMap(({ edit, back }) => [gist(edit), gist(back)]);
  const found = unsent.map(({ edit }) => reverse(draft, edit));
  return found.filter((it) => ("name" in it || it.whole) && !known.includes(gist(it)));
}

export class Bench {
  /** Why the last try at saving failed. @type {Error | null} */
  trouble = null;
  /** @type {Promise<void> | null} */
  sending = null;
  timer = 0;
  /** The key of an edit that has not yet left, and so may be replaced. */
  fresh = "";
  typed = { subject: "", when: 0 };

  /** @param {KeptSet} set */
  constructor(set) {
    this.set = set;
    this.shelf = `set:${set.id}`;
    this.work = this.stored();
    addEventListener("storage", ({ key }) => {
      if (!key?.endsWith(this.shelf)) return;
      // What the other tab has saved would otherwise vanish until the server is asked.
      update(this, { set: { ...this.set, draft: this.draft }, work: this.stored() });
      if (!document.hidden && !this.work.unsent.length) this.refresh();
    });
    addEventListener("online", () => this.save());
    addEventListener("focus", () => this.refresh());
    onSignal("returned", () => this.refresh());
    this.save();
  }

  /** @returns {Work} */
  stored() {
    return recall(this.shelf) ?? { unsent: [], undo: [], redo: [], displaced: [] };
  }

  get draft() {
    return this.work.unsent.reduce((draft, { edit }) => applied(draft, edit), this.set.draft);
  }

  /** Whether the set's check is from before a change to one of those fields. @param {string} card @param {string[]} keys */
  awaits(card, keys) {
    return this.work.unsent.some(
      ({ edit }) => "card" in edit && edit.card === card && keys.some((it) => it in edit.fields),
    );
  }

  /** @param {string} name */
  rename(name) {
    this.make({ name }, true);
  }

  /** A field of null is taken out. With no `fields`, so is the card. @param {DraftCard} card @param {DraftCard | null} fields @param {boolean} [isTyped] */
  change(card, fields, isTyped) {
    const { cards } = this.draft;
    const at = cards.findIndex((it) => it.id === card.id);
    // A new card leads its kind, where its designer will look for it.
    const place =
      at < 0
        ? Math.max(
            0,
            cards.findIndex((it) => it.kind === card.kind),
          )
        : at;
    const edit = { card: card.id, fields: fields ?? {}, whole: fields && card, place };
    const whole = fields && applied({ name: "", cards: [card] }, edit).cards[0];
    this.make({ ...edit, whole }, isTyped);
  }

  /** A run of typing in one field is undone together. @param {Edit} edit @param {boolean} [isTyped] */
  make(edit, isTyped) {
    const [{ typed, work }, when] = [this, Date.now()];
    const goesOn = typed.subject === subject(edit) && when - typed.when < ONE_BREATH_MS;
    const undo = isTyped && goesOn ? work.undo : [...work.undo, reverse(this.draft, edit)];
    this.typed = { subject: subject(edit), when: isTyped ? when : 0 };
    this.queue(edit, { undo: undo.slice(-MOST_UNDONE), redo: [] }, isTyped ? TYPING_MS : 0);
  }

  /** @param {"undo" | "redo"} way @returns {Edit} the one that it made */
  retrace(way) {
    const [{ work }, back] = [this, /** @type {typeof way} */ (way === "undo" ? "redo" : "undo")];
    const edit = work[way][work[way].length - 1];
    this.typed.when = 0;
    const onward = [...work[back], reverse(this.draft, edit)];
    this.queue(edit, { [way]: work[way].slice(0, -1), [back]: onward }, 0);
    return edit;
  }

  /** @param {Edit} edit @param {Partial<Work>} history @param {number} wait */
  queue(edit, history, wait) {
    const unsent = [...this.work.unsent];
    const last = unsent[unsent.length - 1];
    const replaces = wait && last?.key === this.fresh && subject(last.edit) === subject(edit);
    const back = (replaces && unsent.pop()?.back) || reverse(this.draft, edit);
    this.fresh = newKey();
    this.store({ ...history, unsent: [...unsent, { key: this.fresh, edit, back }] });
    this.saveIn(wait);
  }

  /** @param {Partial<Work>} changes */
  store(changes) {
    this.work = { ...this.work, ...changes };
    keep(this.shelf, this.work);
    redraw();
  }

  /** @param {number} ms */
  saveIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), ms);
  }

  /** Afterwards nothing is unsent, or else there is `trouble`. */
  save() {
    this.sending ??= this.send().finally(() => update(this, { sending: null }));
    return this.sending;
  }

  async send() {
    let most = MOST_SENT;
    while (this.work.unsent.length) {
      const sent = this.work.unsent.slice(0, most);
      try {
        await this.post(sent);
      } catch (error) {
        if (codeOf(error) === "stale") continue;
        if (!FINAL.includes(codeOf(error) ?? "")) return this.fail(error);
        most = 1; // so that only the edit at fault is dropped
        if (sent.length > 1) continue;
        complain(error);
      }
      const keys = sent.map((it) => it.key);
      this.store({ unsent: this.work.unsent.filter((it) => !keys.includes(it.key)) });
    }
  }

  /** Only onto the version that this page has, so that it knows what it overwrites. @param {Unsent[]} sent */
  async post(sent) {
    const { id, revision, draft } = this.set;
    this.fresh = "";
    for (const edit of unseen(draft, this.work.unsent)) {
      const others = this.work.displaced.filter((it) => subject(it) !== subject(edit));
      this.store({ displaced: [...others, edit] });
    }
    try {
      const body = { revision, edits: sent.map((it) => it.edit) };
      this.learn(await call(`sets/${id}/edits`, { body }));
    } catch (error) {
      if (codeOf(error) === "stale") this.set = await openSet(id);
      throw error;
    }
  }

  /** @param {Edit} edit one that was displaced @param {boolean} restore */
  settle(edit, restore) {
    this.store({ displaced: this.work.displaced.filter((it) => it !== edit) });
    if (restore) this.make(edit);
  }

  /** @param {unknown} error */
  fail(error) {
    this.trouble = /** @type {Error} */ (error);
    if (!this.isGone) this.saveIn(RETRY_MS);
  }

  get isGone() {
    return codeOf(this.trouble) === "no_set";
  }

  /** @param {KeptSet} set */
  learn(set) {
    this.trouble = null;
    if (set.revision >= this.set.revision) this.set = set;
  }

  /** Take in what was changed elsewhere. */
  async refresh() {
    await openSet(this.set.id).then(
      (set) => this.learn(set),
      (error) => codeOf(error) === "no_set" && this.fail(error),
    );
    await this.save();
  }

  /** The set as it now is, for whatever leaves the workshop with it. */
  async settled() {
    await this.refresh();
    if (this.trouble && (this.isGone || this.work.unsent.length)) throw this.trouble;
    return this.set;
  }

  async discard() {
    await call(`sets/${this.set.id}/delete`, { body: {} });
    keep(this.shelf, null);
  }
}
