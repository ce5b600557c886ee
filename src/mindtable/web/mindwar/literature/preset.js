/** Where Literature differs from Mind War, as the shell sees it. The table's screen is the same. */

import { fan } from "../cards.js";
import { options } from "./options.js";
import { rules } from "./rules.js";
import { summary } from "./summary.js";
import { terms } from "./terms.js";

export default {
  tagline: "The classic team game with an ordinary deck. Ask, remember, and name who holds what.",
  cover: () => fan(["10-diamonds", "jack-clubs", "queen-hearts", "king-spades", "ace-diamonds"]),
  options,
  rules,
  summary,
  terms,
};
