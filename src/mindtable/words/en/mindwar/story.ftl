### What a table says in a game of Mind War or Literature. A terminal tells the same moves.
###
### $preset is `mind-war` or `literature`. $reader is the part that whoever reads has in a move:
### `mover`, `target` or `none`. A terminal always gives `none`, and shows no tags.

## Moves

toss = { $team } wins the toss.
first =
    { $reader ->
        [target] <you>You</you> go first.
       *[none] { $target } goes first.
    }
lead =
    { $reader ->
        [mover] <you>You</you> passed the lead to { $target }.
        [target] { $mover } passed the lead to <you>you</you>.
       *[none] { $mover } passed the lead to { $target }.
    }
ask =
    { $reader ->
        [mover] <you>You</you> asked { $target } for the { $card }.
        [target] { $mover } asked <you>you</you> for the { $card }.
       *[none] { $mover } asked { $target } for the { $card }.
    }
hit = Got it!
miss = No.
claim =
    { $reader ->
        [mover] <you>You</you> claimed { $house }.
       *[none] { $mover } claimed { $house }.
    }
sneak =
    { $reader ->
        [mover] <you>You</you> made a Sneak Attack on { $house }.
       *[none] { $mover } made a Sneak Attack on { $house }.
    }
right = Right!
wrong = Wrong!
wrong-names = Wrong names!
won = { $team } wins it.
void = It is void.
quiet =
    { $asks ->
        [one] { $asks } ask that told nothing new
       *[other] { $asks } asks that told nothing new
    }
no-moves = No moves yet.
your-turn = Your turn.
over = The game is over.

## Stalling

standoff = <b>Standoff!</b> Until someone declares, you may claim or attack even after asking.
near-limit =
    { $repeats ->
        [one] <b>{ $repeats } more repeat will end the game.</b>
       *[other] <b>{ $repeats } more repeats will end the game.</b>
    }
    Anything new resets the count.

## On the table

# Over a realm's Houses. $state is how many more one team needs, if it can still win them all.
race =
    { $state ->
        [level] { $row }
        [split] { $row }: split
        [0] { $row }: united
       *[other] { $row }: { $state } to go
    }
chip =
    { $owner ->
        [none] { $house }, in play
        [void] { $house }, void
       *[other] { $house }, won by { $team }
    }
seat =
    { $team }, { $cards ->
        [0] out of cards
        [one] { $cards } card
       *[other] { $cards } cards
    }{ $turn ->
        [true] , on turn
       *[false] {""}
    }
# What the asks since your last turn leave true.
mark =
    { $how ->
        [lost] You lost the { $card }.
        [lacks] { $name } asked in vain for the { $card }.
       *[has] { $name } now has the { $card }.
    }
# A card of a declaration.
turned =
    { $verdict ->
        [right] The { $card } was with { $holder }: right.
        [misnamed] The { $card } was with { $holder }, not with { $named }.
       *[wrong] The { $card } was with { $holder }: wrong.
    }
earlier = Earlier asks
your-hand = Your hand
fan = { $house }: { $ranks }

## The end. $winner is `dawn`, `dusk` or `draw`, and $team is that team's name.

headline =
    { $winner ->
        [draw] A draw
        [yours] Your team wins!
       *[other] { $team } wins
    }
by-realm = { $team } united the realm of { $realm } by winning all four of its Houses.
by-limit =
    { $preset ->
        [literature]
            { $repeats ->
                [one] Play stalled for { $repeats } repeated ask, so the half-suits already won decide it.
               *[other] Play stalled for { $repeats } repeated asks, so the half-suits already won decide it.
            }
       *[mind-war]
            { $repeats ->
                [one] Play stalled for { $repeats } repeated ask, so the Houses already won decide it.
               *[other] Play stalled for { $repeats } repeated asks, so the Houses already won decide it.
            }
    }
by-majority = { $team } cannot be caught.
by-count =
    { $preset ->
        [literature] Every half-suit has been claimed.
       *[mind-war] All eight Houses are won, and neither team has a whole realm.
    }
score =
    { $winner ->
        [draw] Each team has { $more }.
       *[other]
            { $preset ->
                [literature] { $team } has more half-suits, { $more } to { $fewer }.
               *[mind-war] { $team } has more Houses, { $more } to { $fewer }.
            }
    }

## The action bar

who-first = <b>Your team starts. Who goes first?</b>
who-leads = <b>You are out of cards. Who gets the lead?</b>
lead-advice =
    { $side ->
        [yours] Choose the teammate who can do most with it.
       *[theirs] No teammate has cards, so it must be an opponent.
    }
# $won is how many Houses have left play.
goal =
    { $won ->
        [0]
            { $preset ->
                [literature] You are { $team }. Gather a half-suit’s six cards in your team’s hands, then claim it.
               *[mind-war] You are { $team }. Gather a House’s six cards in your team’s hands, then claim it.
            }
       *[other] Listen closely: every ask is a clue.
    }
waiting =
    { $phase ->
        [lead]
            { $moves ->
                [0] { $name } is choosing who goes first.
               *[other] { $name } is passing the lead.
            }
       *[play] { $name }’s turn.
    }
watching = You are watching. Hands stay hidden.
plays-on = You are out of cards. Your team plays on.
lead-unsettled = Nobody can claim until it is settled who has the lead.
any-time =
    { $cards ->
        [0] You are out of cards, but may still claim at any time.
       *[other] You may claim at any time.
    }
your-move =
    { $asking ->
        [open]
            { $preset ->
                [literature] <b>Your turn.</b> Tap a half-suit in your hand.
               *[mind-war] <b>Your turn.</b> Tap a House in your hand.
            }
       *[closed] <b>Your turn.</b> You have nothing left to ask for.
    }
# $declaring is `closing` if an ask would give up the chance.
may-declare =
    { $preset ->
        [literature]
            { $asking ->
                [open] You may also claim, before or after asking.
               *[closed] So you must claim, even if you are not sure.
            }
       *[mind-war]
            { $declaring ->
                [closed] Claims and Sneak Attacks wait for your next turn’s start.
                [closing] Sure of a whole House? Claim it before you ask.
               *[open] You may also claim or attack now.
            }
    }
sure-claim = Your team holds all of { $house }: claim it!
sure-sneak = You can place all of { $house }: make a Sneak Attack!
back = Back
ask-which = Ask for which card of <b>{ $house }</b>?
ask-for =
    { $known ->
        [true] Ask for the { $card }, known to be with { $where }
       *[false] Ask for the { $card }
    }
has-it =
    { $has ->
        [true] , has it
        [false] , lacks it
       *[null] {""}
    }
ask-whom = Ask whom for the <b>{ $card }</b>?
ask-closes = After asking, no claim or attack this turn.
leaves-unclaimed = Asking leaves { $house } unclaimed this turn.

## Why a control is closed

no-declaring =
    { $reason ->
        [nobody] No opponent has cards left, so there is nobody to name. Claim instead.
       *[asked] You have already asked this turn. Claims and Sneak Attacks come before a turn’s first ask.
    }
out-of-play = { outcome } Its cards are out of play.
still-open = Name a holder for every card first. Still open: { $cards }.

## Making a declaration. $type is `claim` or `sneak`.

declare =
    { $type ->
        [sneak] Sneak Attack
       *[claim]
            { $preset ->
                [literature] Claim a half-suit
               *[mind-war] Claim a House
            }
    }
which-house =
    { $type ->
        [sneak] Which House do your opponents hold whole? You must name the holder of each card.
       *[claim]
            { $preset ->
                [literature] Which half-suit does your team hold whole? You must name the holder of each card.
               *[mind-war] Which House does your team hold whole? You need not say who holds what.
            }
    }
# Under a House's name. The blank keeps the line's height.
held-note =
    { $held ->
        [sure] certain
        [0] { "\u00A0" }
       *[other] you hold { $held }
    }
naming-title =
    { $type ->
        [sneak] Sneak Attack on { $house }
       *[claim] Claim { $house }
    }
declare-house =
    { $type ->
        [sneak] Attack { $house }
       *[claim] We claim { $house }
    }
confirm-names =
    { $unnamed ->
        [0] { declare-house }
       *[other] Name { $unnamed } more
    }
claim-means = You are saying that you and your teammates hold all six.
# $team would win the House, and with it $realm, unless that is `none`.
stake =
    { $outcome ->
        [right]
            { $realm ->
                [none] <when>If right: </when>{ $team } wins { $house }.
               *[other] <when>If right: </when>{ unites }
            }
        [opponent] <when>If an opponent has one: </when>{ $team } wins it.
        [name] <when>If only a name is wrong: </when>it is void.
       *[wrong]
            { $realm ->
                [none]
                    { $preset ->
                        [literature] <when>If wrong: </when>{ $team } wins { $house }.
                       *[mind-war] <when>If wrong: </when>{ $team } wins { $house }, and your turn ends.
                    }
               *[other] <when>If wrong: </when>{ unites }
            }
    }
unites = { $team } wins { $house }<b>, unites { $realm } and wins the game.</b>
astray =
    { $side ->
        [hand] You hold the { $card } yourself.
        [yours] Your notes place the { $card } with your own team.
       *[theirs] Your notes place the { $card } with an opponent.
    }
cannot-have = { $name } cannot have the { $card }.
forestalled =
    { $type ->
        [sneak] { $name } attacked { $house } just before you.
       *[claim] { $name } claimed { $house } just before you.
    }
changed-hands = A card of { $house } has just changed hands, so your move was not made.

## The notes, and their odds

claim-chance = Chance that you do: <b>{ $chance }%</b>.
no-names = These six cannot all be with that team.
names-right = Chance that these names are right: <b>{ $likeliest }%</b>.
names-chance =
    { $given ->
        [exact] These names: <b>{ $chance }%</b>. { likeliest-names }
        [ceiling] These names: at most <b>{ $chance }%</b>. { likeliest-names }
       *[unfinished] { likeliest-names }
    }
likeliest-names = The likeliest names: <b>{ $likeliest }%</b>.
tabs-key =
    { $shows ->
        [odds] Cards placed, and your team’s chance of all six.
       *[certainties] How many cards of each you can place.
    }
grid-key =
    { $shows ->
        [odds] Tap a square for why. ✓ has it, – lacks it.
       *[certainties] ✓ has it, – lacks it, anything else may have it.
    }
    A crest by a name: holds at least one.
rough = Too many deals are possible to count, so these chances are rough. ✓ and – are certain.

## What a card, a House, a realm or a seat says of itself

about-card = One of the six cards of { $house }. No rank beats another.
you-hold =
    { $preset ->
        [literature] You hold it, so you may ask for the rest of its half-suit.
       *[mind-war] You hold it, so you may ask for the rest of its House.
    }
    An opponent who asks you for it takes it.
placed-with = Your notes place it with { $names }.
left-play = It has left play. { outcome }
outcome =
    { $owner ->
        [void] { $house } is void: nobody won it.
       *[other] { $team } has won { $house }.
    }
about-house =
    { $kind ->
        [house] Six cards of the realm of { $realm }: { $ranks }.
        [eights] A half-suit: the four 8s and the two Jokers.
       *[other] A half-suit: { $ranks }.
    }
held-of-house =
    { $held ->
        [0] You hold none, so you cannot ask for its cards.
        [6] You hold all six.
       *[other] You hold { $held }, so you may ask for the rest.
    }
houses =
    { $preset ->
        [literature] Half-suits
       *[mind-war] Houses
    }
row =
    { $preset ->
        [literature] { $row }
       *[mind-war] Realm of { $row }
    }
about-half =
    { $half ->
        [low] The 2 to 7 of each suit.
       *[high] The 9 to Ace of each suit.
    }
    Every half-suit counts the same.
realm-title = The realm of { $realm }
about-realm = { $houses }. A team that wins all four wins the game at once.
realm-score = Dawn has { $dawn } and Dusk has { $dusk }.
role =
    { $side ->
        [partner] Your partner in { $team }. Partners never ask each other for cards.
        [opponent] An opponent, of { $team }.
       *[own] On the team of { $team }.
    }
hand-size =
    { $turn ->
        [theirs]
            { $cards ->
                [one] { $cards } card in hand, and on turn.
               *[other] { $cards } cards in hand, and on turn.
            }
       *[other]
            { $cards ->
                [one] { $cards } card in hand.
               *[other] { $cards } cards in hand.
            }
    }

## Only in a terminal, which has no table to show these.

title = { $game } for { $players } players.
team = { $team }: { $names }.
out-of-turn = That was out of turn.
named = Named: { $places }.
held = Held by { $places }.
emptied = { $name } is out of cards.
standoff-begins =
    { $repeats ->
        [one] After { $repeats } repeat, a standoff begins.
       *[other] After { $repeats } repeats in a row, a standoff begins.
    }
unfinished =
    The game is unfinished.
    { $preset ->
        [literature] Half-suits won: Dawn { $dawn }, Dusk { $dusk }.
       *[mind-war] Houses won: Dawn { $dawn }, Dusk { $dusk }.
    }
    { $name } is to move.
result =
    { $winner ->
        [draw] The game is a draw.
       *[other] { $team } wins.
    }

## A move that the coach lays on the table

odds-of =
    { $type ->
        [ask] <b>{ $odds }%</b> to hit
       *[declaration] <b>{ $odds }%</b> to be right
    }
leads = takes the lead
