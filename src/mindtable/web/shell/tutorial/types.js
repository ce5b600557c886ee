/** What a folder's `tutorial.js` gives the shell: `scripts`, with one under each game's name. */

/** A selector. It names a control by its id, never by its words. @typedef {string} Target */
/** A control that would leave the prepared game, and a message on why not to use it. @typedef {[Target, string]} Slip */

/**
 * One thing that the coach says. With no `tap`, it comes with a Next button.
 * @typedef {object} Cue
 * @property {string} say The id of a message of one or two sentences.
 * @property {Target} [tap] The control to use.
 * @property {Target} [see] What to look at.
 * @property {Target} [when] What else must be on screen for the cue to be due.
 * @property {Slip[]} [slips] They come before the script's own.
 * @property {boolean} [ends] Whether its tap ends the step, although it makes no move.
 */

/**
 * A step shows the game after `seq` moves, is its own first cue, and lasts until Next or
 * the learner's move.
 * @typedef {object} Script
 * @property {(Cue & {seq: number, later?: Cue[]})[]} steps
 * @property {Slip[]} slips
 */

export {};
