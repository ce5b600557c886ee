/** Where Literature differs from Mind War, as the shell sees it. The table's screen is the same. */

import { fan } from "../cards/cards.js";
import { options } from "../lobby/literature.js";
import { literatureFigures } from "../rules/figures.js";
import { summary } from "../rules/literature/summary.js";
import { terms } from "../rules/literature/terms.js";

export default {
  tagline: "The classic team game with an ordinary deck. Ask, remember, and name who holds what.",
  cover: () => fan(["10-diamonds", "jack-clubs", "queen-hearts", "king-spades", "ace-diamonds"]),
  options,
  figures: literatureFigures,
  summary,
  terms,
};
