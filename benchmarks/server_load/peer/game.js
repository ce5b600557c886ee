// Mind War as a boardgame.io game, set up for speed: no undo, no history in the state (the
// framework's log has it), and clients work out their own legal moves.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const REALMS = [
  ["gold", "silver", "copper", "iron"],
  ["sapphire", "emerald", "ruby", "topaz"],
];
const RANKS = ["king", "queen", "prince", "princess", "wizard", "dragon"];
const HOUSES = new Map(
  REALMS.flat().map((house) => [house, RANKS.map((rank) => `${house}-${rank}`)]),
);
const HOUSE_OF = new Map(
  [...HOUSES].flatMap(([house, cards]) => cards.map((card) => [card, house])),
);

const teamOf = (seat) => (seat % 2 ? "dusk" : "dawn");

function setup({ ctx, random }) {
  const deck = random.Shuffle([...HOUSE_OF.keys()]);
  const hands = ctx.playOrder.map((_, seat) => deck.filter((_, n) => n % ctx.numPlayers === seat));
  return { hands, houses: {}, last: null };
}

function ask({ G, playerID, events }, target, card) {
  const seat = Number(playerID);
  const hand = G.hands[seat];
  const theirs = G.hands[target];
  const house = HOUSE_OF.get(card);
  if (teamOf(target) === teamOf(seat) || !theirs?.length) return INVALID_MOVE;
  if (hand.includes(card) || !hand.some((held) => HOUSE_OF.get(held) === house)) {
    return INVALID_MOVE;
  }
  const place = theirs.indexOf(card);
  if (place >= 0) hand.push(...theirs.splice(place, 1));
  else events.endTurn({ next: String(target) });
  G.last = { type: "ask", seat, target, card, hit: place >= 0 };
}

function claim({ G, ctx, playerID, events }, house) {
  if (!HOUSES.has(house) || house in G.houses) return INVALID_MOVE;
  const seat = Number(playerID);
  const revealed = {};
  for (const card of HOUSES.get(house)) {
    const holder = G.hands.findIndex((hand) => hand.includes(card));
    G.hands[holder].splice(G.hands[holder].indexOf(card), 1);
    revealed[card] = holder;
  }
  const right = Object.values(revealed).every((holder) => teamOf(holder) === teamOf(seat));
  const winner = teamOf(right ? seat : seat + 1);
  G.houses[house] = winner;
  G.last = { type: "claim", seat, house, winner, revealed };

  const realm = REALMS.find((houses) => houses.includes(house));
  if (realm.every((other) => G.houses[other] === winner)) {
    events.endGame({ winner });
  } else if (Object.keys(G.houses).length === HOUSES.size) {
    const dawn = Object.values(G.houses).filter((team) => team === "dawn").length;
    events.endGame({ winner: dawn > 4 ? "dawn" : dawn < 4 ? "dusk" : "draw" });
  } else if (!right || !G.hands[seat].length) {
    const clockwise = ctx.playOrder.map((_, step) => (seat + step + 1) % ctx.numPlayers);
    const active = clockwise.filter((other) => G.hands[other].length);
    events.endTurn({ next: String(active.find((other) => teamOf(other) === winner) ?? active[0]) });
  }
}

export const MindWar = {
  name: "mind-war",
  disableUndo: true,
  setup,
  moves: { ask: { move: ask, client: false }, claim: { move: claim, client: false } },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    counts: G.hands.map((hand) => hand.length),
    houses: G.houses,
    last: G.last,
  }),
};
