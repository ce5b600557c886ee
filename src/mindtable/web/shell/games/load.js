/** Loads the games. The server names the folder of each, which has a `game.js`. */

import { call } from "../lib/api.js";
import { update } from "../lib/draw.js";
import { addStyles, importModule } from "../lib/files.js";
import { RulesText } from "../rules/prose.js";

/** @import { GameInfo } from "../lib/schema.js" */
/** @import { Screen, Source, Surround } from "../screen/source.js" */
/** @import { Game, GameModule } from "./types.js" */

/** What a game gets for each part that it leaves out. @type {Omit<GameModule, "tagline">} */
const PLAIN = {
  cover: () => null,
  aboutLevel: () => "",
  sides: [{ label: "Rivals", level: "regular" }],
  sideOf: () => 0,
  groups: (players) => [
    { title: "Clockwise round the table", tone: "", seats: [...Array(players).keys()] },
  ],
  tone: () => "",
  aboutMemory: () => "",
  options: () => null,
  limits: () => null,
  ruleSets: [],
  figures: {},
  summary: () => [],
  terms: () => [],
};

/** @returns {Promise<GameInfo[]>} */
export const gamesOnOffer = () => call("games");

/** @template {{game: string}} T @param {T[]} games @param {string | undefined} name */
export const gameNamed = (games, name) => games.find((it) => it.game === name);

/** @param {string} name */
export async function loadGameNamed(name) {
  const offered = gameNamed(await gamesOnOffer(), name);
  return offered && loadGame(offered);
}

/** All but its table. @param {GameInfo} offered @returns {Promise<Game>} */
export async function loadGame({ rules: defaults, ...info }) {
  const [{ games }] = await Promise.all([
    importFrom(info, "game.js"),
    addStyles(`${info.folder}/game.css`),
  ]);
  /** @type {GameModule} */
  const module = { ...PLAIN, ...games[info.game] };
  const text = new RulesText(info.game, module);
  return { usualPlayers: info.players[0], ...module, ...info, defaults, text };
}

/** @typedef {(source: Source, page: Surround) => Screen} MakeScreen */

/** @param {{folder: string}} game @returns {Promise<MakeScreen>} */
export const loadScreen = async (game) =>
  (await Promise.all([importFrom(game, "table/screen.js"), addTableStyles(game)]))[0].screen;

/** @param {{folder: string}} game */
export const addTableStyles = ({ folder }) =>
  Promise.all(["shell/screen/screen.css", `${folder}/table.css`].map(addStyles));

/** Gives what has loaded, and fetches what has not. */
export class GameLoader {
  /** @type {Map<string, any>} */
  loaded = new Map();
  /** @type {Error | null} */
  fault = null;

  /** @param {() => void} onLoad */
  constructor(onLoad) {
    this.onLoad = onLoad;
  }

  /** @param {GameInfo} offered @returns {Game | undefined} */
  game(offered) {
    return this.once(offered.game, () => loadGame(offered));
  }

  /** @param {GameInfo} offered @returns {MakeScreen | undefined} */
  screen(offered) {
    return this.once(`${offered.folder}/`, () => loadScreen(offered));
  }

  /** @param {string} key @param {() => Promise<unknown>} load */
  once(key, load) {
    if (!this.loaded.has(key)) {
      this.loaded.set(key, undefined);
      load()
        .then(
          (part) => this.loaded.set(key, part),
          (fault) => update(this, { fault }),
        )
        .then(this.onLoad);
    }
    return this.loaded.get(key);
  }
}

/** @param {{folder: string}} game @param {string} file */
export const importFrom = ({ folder }, file) => importModule(`${folder}/${file}`);
