### The coach of Mind War and Literature. Each reason has the message of its kind.
###
### $about is `played` for the move that was made, and `best` after the advice, which gives its own
### odds. $clues is how many moves prove a reason, and $proof names them.

order =
    { $odds ->
        [sure-hit] { $deed }, a sure hit
        [sure-miss] miss on purpose: { $deed }
        [sure] { $deed }, which cannot fail
       *[gamble] { $deed } ({ $chance } chance)
    }
rename = name { $changes } instead
renamed = { $seat } for the { $cards }
name-others = name other holders in { $house }
wait = wait and listen
lesson =
    { $kind ->
        [cannot-hit] An ask that could not hit
        [cannot-be-right] A guess that could not be right
        [misses-win] A certain win was there
        [passes-up] There was something to try before asking
        [exposes] A finished House is exposed until your team can claim it
        [hands-turn] Mind who gets the turn
        [reveals] Every ask is a clue for them too
        [ends-game] The last repeat
        [leader] Mind who gets the lead
        [gamble] Too much staked on a guess
       *[odds] Another ask was likelier
    }

## Odds, and their proofs

odds = Its chance of a hit is { $chance }.
gamble =
    { $how ->
        [costly] Its chance of being right is { $chance }, and if it is wrong, { $house } is lost for good.
       *[plain] Its chance of being right is { $chance }.
    }
likeliest = No ask is likelier to hit.
sure =
    { $about ->
        [best] { where }
       *[played]
            { $how ->
                [took] A sure hit. { where }
                [showed] A sure hit. { where }
                [deduced] A sure hit. { where }
               *[other] It cannot fail. { where }
            }
    }
where =
    { $how ->
        [took] { $seat } took that card at { $proof }.
        [showed] { $seat } needed a card of { $house } to ask for one. Given { $proof }, it must be this card.
        [counted] { $Proof } and the sizes of the hands rule out every other holder.
        [deduced]
            { $clues ->
                [0] No other player has any cards left.
                [one] { $Proof } rules out each of the other hands.
               *[other] { $Proof } rule out each of the other hands.
            }
        [in-hand] All six cards are in this hand.
       *[placed]
            { $clues ->
                [0] The sizes of the hands show where all six cards are.
                [one] { $Proof } shows where the cards are.
               *[other] { $Proof } show where the cards are.
            }
    }
cannot-hit =
    { $about ->
        [best] { purpose }
       *[played]
            This cannot hit: { $how ->
                [took] { $seat } took that card at { $proof }.
                [asked] { $seat } asked for that card at { $proof }.
                [lacked] { $seat } did not have that card at { $proof }.
                [counted] { $proof } and the hands’ sizes rule it out.
               *[elsewhere]
                    { $clues ->
                        [0] the sizes of the hands rule it out.
                        [one] { $proof } shows that the card is elsewhere.
                       *[other] { $proof } show that the card is elsewhere.
                    }
            } { purpose }
    }
cannot-be-right =
    This cannot be right: { $how ->
        [took] { $seat } took the { $cards } at { $proof }.
        [asked] { $seat } asked for the { $cards } at { $proof }.
        [lacked] { $seat } did not have the { $cards } at { $proof }.
        [own] the { $cards } is in { $seat }’s own hand.
        [not-own] { $seat } does not hold the { $cards }.
        [showed] { $seat } has a card of { $house }, as the ask at { $proof } shows.
        [counted] { $proof } and the hands’ sizes put the { $cards } elsewhere.
        [dealt] { $seat } was dealt a card of { $house }, but is named only for cards taken since.
        [too-many] it names { $seat } for more cards than { $seat } has.
        [elsewhere]
            { $clues ->
                [0] the sizes of the hands put the { $cards } elsewhere.
                [one] { $proof } shows that the { $cards } is elsewhere.
               *[other] { $proof } show that the { $cards } is elsewhere.
            }
       *[no-room]
            { $clues ->
                [0] those hands cannot have all six cards at once.
               *[other] given { $proof }, those hands cannot have all six cards at once.
            }
    }
purpose =
    { $purpose ->
        [all-miss] No other ask can hit.
        [holds-back] Missing avoids a hit that could complete { $house } and expose it to a Sneak Attack.
        [keeps-turn] It keeps the turn from { $rival }, who has sure cards to take.
        [tells] It shows partners that this hand lacks that card.
       *[none] {""}
    }

## Against a move. After the advice, these tell why it passes over a plainer ask.

misses-win = This passes up a certain win.
ends-game =
    { $about ->
        [played] This repeat reaches the limit, and ends the game without a win.
       *[best] A repeat would reach the limit, and end the game without a win.
    }
passes-up =
    { $how ->
        [closes] After an ask, it is too late to declare { $house } in this turn.
       *[risks] An ask that missed would end the turn with { $house } still in play.
    }
exposes =
    { $about ->
        [played]
            { $completes ->
                [surely] This team has the other five, so a hit exposes { $house } to a Sneak Attack before it can be claimed.
               *[maybe] This team may have the other five, so a hit could expose { $house } to a Sneak Attack.
            }
       *[best]
            { $completes ->
                [surely] Taking the { $cards } from { $seat } would complete { $house }, exposing it to a Sneak Attack.
               *[maybe] Taking the { $cards } from { $seat } could complete { $house }, exposing it to a Sneak Attack.
            }
    }
hands-turn =
    { $about ->
        [played]
            { $count ->
                [one] A miss gives the turn to { $seat }, who can then take the { $cards }.
               *[other] A miss gives the turn to { $seat }, who can then take { $count } cards for certain.
            }
       *[best] A miss will not give the turn to { $seat }, who has sure cards to take.
    }
reveals =
    { $about ->
        [played] This first ask in { $house } tells the opponents that this hand has a card of it.
       *[best] Asking for the { $cards } would tell the opponents that this hand has a card of { $house }.
    }

## For a move

opening = Nobody has shown a card yet, so any leader will do.
wins = That is the way to make sure of the game in this turn.
probably-theirs = The opponents probably hold all six, and may claim them first.
leader =
    { $count ->
        [0]
            { $size ->
                [one] The lead goes to a hand of one card.
               *[other] The lead goes to a hand of { $size } cards.
            }
        [one] With the turn, { $seat } can take the { $cards } for certain.
       *[other] With the turn, { $seat } can take { $count } cards for certain.
    }

## After a turning point

rise = { $team }’s chance of winning rose from { $before } to { $after }.
