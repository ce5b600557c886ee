/** The rules page. Its pictures are cards of whichever set is in use. */

import { h } from "../../shell/lib/draw.js";
import { bullets, figure, heading, ruling, say } from "../../shell/rules/prose.js";
import { back, KIND_ORDER, KINDS, small } from "../cards/cards.js";
import { gallery } from "../cards/gallery.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Card, Kind, Rules } from "../types.js" */

const CLASHING = ["dark", "light"];

/** @param {Content} content @param {string} label */
const labelled = (content, label) =>
  h(
    "div",
    { class: "mg-labelled" },
    h("div", { class: "mg-cards" }, content),
    h("span", null, label),
  );

/** @param {Content[]} parts */
const strip = (...parts) => h("div", { class: "mg-strip" }, ...parts);

/** @param {string} text */
const sign = (text) => h("b", { class: "mg-sign" }, text);

/** @param {Card[]} cards */
const laid = (cards) => cards.map((card) => small(card));

/** @param {Rules} options */
export function rules({ cards: set, round_limit: limit }) {
  /** @param {Kind} kind */
  const all = (kind) => set.cards.filter((card) => card.kind === kind);
  const clashing = all("affinity").filter((card) => CLASHING.includes(card.id));
  const peaceful = all("affinity").filter((card) => !CLASHING.includes(card.id));
  const oneChi = all("chi").find((card) => card.value === 1);
  const costsTwo = [...all("attack"), ...all("being")].find((card) => card.cost === 2);

  return [
    say(
      "You are telepaths, racing to gather *Affinities*. Some you find by meditating. The rest are in your rivals’ minds, and you will have to go in and take them.",
    ),

    heading("The goal"),
    figure(
      "A winning set for two players. Each further player adds one.",
      strip(
        labelled(laid(peaceful.slice(0, 2)), "In your Hand"),
        sign("+"),
        labelled(laid(peaceful.slice(2, 4)), "In your Memory"),
      ),
    ),
    say(
      "Hold *two more Affinities than there are players*, then spend a turn on a *Revelation* to show them. Until you do, they can still be stolen.",
    ),
    clashing.length === 2 &&
      figure(
        "With both of these you cannot win, however many you hold.",
        strip(small(clashing[0]), sign("≠"), small(clashing[1])),
      ),
    ruling(
      "Hand and Memory count together, both for the total and for the clash. Only a card can rid you of one of the two.",
    ),
    ruling(
      "Two to seven can play, and two to five is best. Eight would need every Affinity, the two that clash among them.",
    ),

    heading("The cards"),
    figure(
      "The four kinds. A number in the corner is a cost in Chi.",
      strip(
        KIND_ORDER.map(
          (kind) => all(kind).length > 0 && labelled(laid(all(kind).slice(-1)), KINDS[kind].one),
        ),
      ),
    ),
    bullets(
      "*Affinities* win the game, and make other cards cheaper.",
      "*Chi* is what you pay with. It has a stack of its own; the other three kinds are mixed in the *Inspiration Stack*.",
      "*Attacks* reach into a Hand, a Memory or a Being’s place. You get the card back each time.",
      "*Beings* stand in front of a player, one each at most, and help or hinder them.",
    ),

    heading("Set-up"),
    say(
      "You are dealt two Chi cards and three from Inspiration. Then come two choices: which stack gives you a *sixth card*, and which of the six you lay face down to start your *Memory*. Neither Hand nor Memory has a size limit.",
    ),
    ruling(
      "You see your five cards before choosing the stack, and any card may start your Memory. A random player goes first, and play runs clockwise.",
    ),

    heading("Your turn"),
    say(
      "Do just one of three things: *meditate*, *play a card* (an Action), or make a *Revelation*.",
    ),
    ruling("You cannot pass."),

    heading("Meditation"),
    figure(
      "A Memory is a queue: cards go in underneath, and come out from the top.",
      strip(
        labelled(back(), "1. Draw Chi"),
        sign("›"),
        labelled(back(), "2. Pick up"),
        sign("›"),
        labelled([back(), back()], "3. Store"),
      ),
    ),
    bullets(
      "*Draw* from the Chi Stack.",
      "*Pick up* one card: the top of the Inspiration Stack, the top of your Memory, or the Being in front of you.",
      "If you wish, *store* one card from your Hand under your Memory.",
    ),
    ruling(
      "If the Chi Stack is empty you skip that draw. An empty Inspiration Stack is not refilled by any shuffle. You must pick up if you can, and may store the very card that you picked up.",
    ),
    ruling("You may look at your Memory whenever you like, but not reorder it."),

    heading("Playing a card"),
    oneChi &&
      costsTwo &&
      peaceful.length > 0 &&
      figure(
        "One Chi, with an Affinity shown, pays a cost of two.",
        strip(
          labelled(small(oneChi), "Spend"),
          sign("+"),
          labelled(small(peaceful[0]), "Show"),
          sign("="),
          labelled(small(costsTwo), "Play"),
        ),
      ),
    bullets(
      "*Pay* in Chi cards, face up. They go under the Chi Stack. You get no change, and may never spend more than three.",
      "*Show an Affinity* from your Hand to pay one less. You keep it, but now everyone knows that you have it.",
      "A *Being* goes in front of any player who has none, you included. An *Attack* does what it says, then comes back to your Hand.",
    ),
    ruling(
      "A cost is the printed number, changed by Beings and the discount, and never below zero. Above three, the card cannot be played. The limit counts the cards handed over, so two and two cannot pay three.",
    ),
    ruling(
      "The discount is optional, applies once, and works for Beings too. A free card needs no Chi, and Chi worth zero is only a decoy for thieves.",
    ),
    ruling(
      "A Being acts on the player that it stands in front of. They cannot refuse it, but may pick it up when they meditate, and then it is theirs.",
    ),
    ruling(
      "You may attack yourself only where the card says so. A blocked Attack is still paid for. There is no discard pile: a removed card goes under its own stack.",
    ),

    heading("Revelation"),
    say(
      "Turn your Hand and your Memory face up. With enough Affinities and no clash, *you win*. Otherwise every card goes back where it was: you have lost a turn, and your secrets.",
    ),
    ruling(
      limit
        ? `A game that nobody has won after ${limit} rounds is a draw. The host can change or lift this limit.`
        : "A host can set a round limit, after which the game is a draw. This table has none.",
      "Our addition",
    ),

    heading("Who sees what"),
    ruling(
      "Everyone knows the size of every Hand, Memory and stack, each Being, the cards played, paid or shown, and which stack a draw came from. Only the thief and the victim learn which card was stolen.",
    ),
    bullets(...MANNERS),

    heading("Who made it"),
    say(
      "Mind Game was invented by *maverick_weirdo* (2010), and these are its rules in our own words. It was published without cards, so *the built-in cards are ours*, with their names and pictures.",
    ),

    heading("The card gallery"),
    h(
      "p",
      null,
      "The set ",
      h("b", null, h("bdi", null, set.name)),
      ". On a Being, “you” is the player that it stands in front of.",
    ),
    gallery(set),
  ];
}

export const MANNERS = [
  "What an Attack shows you is yours alone: do not tell the table.",
  "The server deals, counts the cost and settles every Attack.",
  "A bot knows only what its seat has been shown, and spectators see no Hands.",
];
