/** Mind Game, as the shell sees it. */

/** @type {import("../shell/types.js").GameModule} */
export default {
  tagline: "Telepaths gather Affinities, from the stacks and from each other’s minds.",
  styles: [],
  usualPlayers: 3,
  cover: () => null,
  levels: {},
  sides: [{ label: "Rivals", level: "novice" }],
  sideOf: () => 0,
  groups: (players) => [
    { title: "Clockwise", tone: "", seats: Array.from({ length: players }, (_, n) => n) },
  ],
  memory: { classic: "", log: "", assisted: "" },
  options: () => null,
  manners: [],
  rules: () => null,
  screen: () => ({ draw: () => null, tools: () => null, happened: () => {} }),
};
