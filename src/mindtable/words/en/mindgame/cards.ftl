### The text of each card, which `mindgame/cardsets/wording.py` makes from its effect.
###
### A value that is a flag is 0 or 1. Each sentence is given its capital letter afterwards.

chi =
    { $value ->
        [0] This pays nothing: it is a decoy for thieves.
       *[other] This pays { $value } Chi.
    }
affinity = This counts toward a win. Show it from your Hand to pay 1 Chi less.
clash = You cannot win while you also hold { $rival }.
idle = This does nothing, but takes up the place of a Being.

## Traits. $value is the trait's own, $size is that without its sign, and $up says that it is positive.

trait-guard = Attacks on you cost { dearer }.
trait-guard_hand = Attacks on your Hand cost { dearer }.
trait-guard_memory = Attacks on your Memory cost { dearer }.
trait-veil = An Attack that sees only some of your cards sees { fewer }.
trait-grip = An attacker who chooses cards to take from you takes { fewer }.
trait-ward = The next Attack on you is blocked, and then { leaves }.
trait-attack_cost = Your Attacks cost { dearer }.
trait-sight = When your Attack sees only some of a rival’s cards, it sees { more }.
trait-reach = When your Attack has you choose cards to take from a rival, take { more }.
trait-chi_draw =
    { $up ->
        [0] When you meditate, draw no Chi.
       *[1] When you meditate, draw { $total } Chi cards.
    }
trait-insight = When you pick up Inspiration, see the top { $total } cards, keep one, and put the rest under.
trait-no_discount = Your Affinities give no discount.
trait-reflect = The next Attack on you happens to the attacker instead, with its choices made at random. Then { leaves }.
trait-voice = When you name cards, you may name { more }.
trait-counter = The next Attack on you happens to the attacker instead, as if you had played it. Then { leaves }.
trait-sealed = Rivals’ Attacks cannot see or move the cards in your { zone }.
trait-face_up = Your { zone } lies face up.
trait-being_cost = Beings cost you { dearer } to place.
trait-pickup_cost = Picking this up costs { $size } Chi.
trait-needed =
    You need { $size } { $up ->
        [0] fewer
       *[1] more
    } { $size ->
        [one] Affinity
       *[other] Affinities
    } to win.
trait-no_clash =
    { $clash ->
        [0] Your Affinities never clash.
       *[1] You may win with both { $dark } and { $light }.
    }
trait-no_store = You may not store cards.
trait-no_attack = You may not play Attacks.
trait-no_revelation = You may not make a Revelation.
trait-no_pickup = You may not pick this up.
dearer =
    { $up ->
        [0] { $size } less
       *[1] { $size } more
    }
more =
    { $up ->
        [0] { $size } fewer, but at least 1
       *[1] { $size } more
    }
fewer =
    { $up ->
        [0] { $size } more
       *[1] { $size } fewer, but at least 1
    }
leaves =
    { $returns ->
        [0] this leaves play
       *[1] this returns to your Hand
    }

## What an Attack says before and after its steps

only-when =
    { $when ->
        [chi-stack-empty] Play this only while the Chi Stack is empty.
        [inspiration-stack-empty] Play this only while the Inspiration Stack is empty.
        [larger-hand] Play this only on a rival whose Hand is larger than yours.
        [smaller-hand] Play this only on a rival whose Hand is smaller than yours.
        [larger-memory] Play this only on a rival whose Memory is larger than yours.
        [has-being] Play this only on a rival who has a Being.
       *[has-no-being] Play this only on a rival who has no Being.
    }
aim =
    { $aim ->
        [other] Target a rival.
        [any] Target any player, even yourself.
        [all] Target each rival in turn.
       *[next] Then target each rival in turn.
    }
piercing = No Being changes what this costs.
spares = A rival is safe if their Being would make this cost more.
once = One use only.

## A step's sentence: an operation's $clause, inside as many of these as it needs

sentence =
    { $lead ->
        [first] { $clause }.
        [then] Then { $clause }.
        [next] Then, { $clause }.
        [instead] Instead, { $clause }.
        [also] In that case, { $clause } as well.
        [otherwise] Otherwise, { $clause }.
        [placed] When this is placed, { $clause }.
        [picked-up] After you pick this up, { $clause }.
        [turn-start] At the start of your turn, { $clause }.
        [turn-end] At the end of your turn, { $clause }.
        [meditation-start] When you meditate, { $clause }.
        [meditation-end] After you meditate, { $clause }.
        [attack] After you play an Attack, { $clause }.
        [revelation] After your Revelation fails, { $clause }.
        [strike] After your Attack reaches a rival, { $clause }.
        [attacked] After a rival attacks you, { $clause }.
        [robbed] After a rival removes cards from your Hand or Memory, { $clause }.
        [rival-meditation] After a rival meditates, { $clause }.
        [rival-attack] After a rival plays an Attack, { $clause }.
        [rival-being] After a rival places a Being, { $clause }.
       *[rival-revelation] After a rival’s Revelation fails, { $clause }.
    }
for-each = for { $group }, { $clause }
provided = { $test }, { $clause }
leaving =
    { $clause }, until only { $leave ->
        [one] 1 card is
       *[other] { $leave } cards are
    } left there
rest-under = { $clause }, with the rest going under that stack
shown = { $clause }, for all to see
together = { $clause }, all at the same time
where = { $clause }, where X is the number of { $things }
where-half = { $clause }, where X is half the number of { $things }, rounded down

## Tests. A count is at least $least, or if that is 0 it is at most $most.

if-count =
    { $least ->
        [0]
            { $most ->
                [0] if there is no { $thing }
                [1] if there is at most 1 { $thing }
               *[other] if there are at most { $most } { $things }
            }
        [1] if there is a { $thing }
       *[other] if there are at least { $least } { $things }
    }
if-more =
    { $denied ->
        [0] if
       *[1] unless
    } there are more { $greater } than { $lesser }
# $do is the operation of the step that is tested.
if-done =
    { $do ->
        [pay] if it is{ not } paid in full
       *[other] { if-so }
    }
if-so =
    { $who ->
        [you] if you do{ not }
        [they] if they do{ not }
       *[other]
            { $least ->
                [0] if not
               *[1] if so
            }
    }
not =
    { $least ->
        [0] { " " }not
       *[1] { "" }
    }
if-result =
    { $least ->
        [0]
            { $most ->
                [0] if no { result } was
                [1] if at most 1 { result } was
               *[other] if at most { $most } { result }s were
            }
        [1] if a { result } was
       *[other] if at least { $least } { result }s were
    } { outcome }
# What a count counts: one of them, or with $many several.
things =
    { $count ->
        [players] player{ plural } in the game
        [beings] Being{ plural } in play
        [being] Being{ plural } in front of { $place }
        [result] { result }{ plural } { outcome }
       *[cards] card{ plural } in { $place }
    }
plural =
    { $many ->
        [0] { "" }
       *[1] s
    }
# The result of the step before, or of an earlier $step.
result =
    { $outcome ->
        [done]
            { $do ->
                [pay] full payment
               *[other] action
            }
       *[other] card
    }
outcome =
    { $outcome ->
        [named] handed over { when }
        [asked] handed over by that rival
        [shown] seen { when }
        [done]
            { $do ->
                [pay] made { when }
               *[other] taken { when }
            }
       *[moved] moved { when }
    }
when =
    { $step ->
        [0] that way
       *[other] in step { $step }
    }

## Operations. Each is a clause, and has these values:
##
## $doer is its subject, of the $person `you`, `they` or `one`, who $may decline. $owner is the
## player whose cards they are, and $source their pile, or $again if the owner has been named.
## $receiver and $goal are where they go. $inward says that the owner is the doer, and $pair that
## owner and receiver were both just named. $zone, $to, $top, $only, $see, $optional, $shown and
## $until_miss are the step's own. $count is a number, `all`, `x` or `until`. $target is the target.
## $among is $see, or `it` if the one card seen must move. $receiver_is and $target_is say which variant
## of `player` those two are.

do-take =
    { doer } { looks } take{ s } { cards } { $zone ->
        [being] into { $goal }
       *[other]
            { $inward ->
                [0] { "" }
               *[1] into { $goal }
            }
    }
do-bury = { do-move }
do-sink = { do-move }
do-move = { doer } { looks } put{ s } { cards } { destination }
do-give =
    { $receiver_is ->
        [neighbour] { doer } give{ s } { cards } to { $receiver }
       *[other] { doer } give{ s } { $receiver } { cards }
    }
do-draw =
    { $manner ->
        [seen] { doer } { looks } keep{ s } { cards }
       *[top]
            { $zone ->
                [chi] { doer } draw{ s } { amount }
               *[other] { doer } draw{ s } { amount } from { $source }
            }
    }
do-look =
    { $shown ->
        [0] { doer } see{ s } { cards-or-pile }
       *[1] { doer } show{ s } everyone { cards-or-pile }
    }
do-show =
    { $shown ->
        [0] { doer } show{ s } { $receiver } { cards-or-pile }
       *[1] { doer } show{ s } everyone { cards-or-pile }
    }
do-name =
    { doer } name{ s } { $count ->
        [1] { a-card }
       *[other] { amount }
    } to { $owner }{ $until_miss ->
        [0] ,
       *[1] , stopping at the first miss,
    } and take{ s } { $count ->
        [1] it if it is
       *[other] any that are
    } in { $again }
do-pay =
    { doer } pay{ s } { $to ->
        [hand] { $receiver }
       *[other] { "" }
    } { number } Chi, or all { your } Chi if that is less
do-swap =
    { doer } swap{ s } { $pair ->
        [0] { $source } with { $goal }
       *[1] those two players’ { $zone ->
            [hand] Hands
            [memory] Memories
           *[being] Beings
        }
    }{ $zone ->
        [being] , even if one place is empty
       *[other] { "" }
    }
do-shuffle = { doer } shuffle{ s } { $source }
do-reverse = { doer } reverse{ s } the order of { $source }
do-choose =
    { doer } choose{ s } { $target_is ->
        [you]
            { $person ->
                [you] a rival
               *[other] a player other than you
            }
        [they] any other player
       *[other] any player but { $target }
    }
do-skip =
    { $inward ->
        [0] { doer } make{ s } { $owner } skip a turn
       *[1] { doer } skip{ s } { your } next turn
    }
do-again = { doer } gain{ s } an extra turn
do-leave =
    { $may ->
        [0] { leaves }
       *[1]
            { $returns ->
                [0] you may remove this from play
               *[1] you may return this to your Hand
            }
    }

## What the operations share

# A plain order to you has no subject.
doer =
    { $may ->
        [1] { $doer } may
       *[0]
            { $person ->
                [you] { "" }
               *[other] { $doer }
            }
    }
s =
    { $may ->
        [1] { "" }
       *[0]
            { $person ->
                [one] s
               *[other] { "" }
            }
    }
your =
    { $person ->
        [you] your
       *[other] their
    }
# The $manner in which cards are found: `seen` first, chosen from the doer's `own` (an `offer` if they
# need not), at `random`, from the `top` or bottom, `every` one of a kind, the `whole` pile, or a `being`.
cards =
    { $manner ->
        [whole] all of { $source }
        [being] { $source }
        [every] { amount } in { $source }
        [own] { amount } of { your } choice from { $source }
        [offer] { amount } from { $source }
        [seen]
            { $among ->
                [all] { amount } from it
                [it] it
                [1] { amount }
               *[other] { among }
            }
        [random]
            { $count ->
                [1] a random card
               *[other] { number } random cards
            } from { $source }
       *[top]
            the { end } { $count ->
                [1] card
               *[other] { number } cards
            } of { $source }
    }
cards-or-pile =
    { $manner ->
        [whole] { $source }
       *[other] { cards }
    }
looks =
    { $manner ->
        [seen]
            { $shown ->
                [0] see{ s } { seen } and
               *[1] show{ s } everyone { seen } and openly
            }
       *[other] { "" }
    }
seen =
    { $see ->
        [all] { $source }
       *[other]
            { $zone ->
                [hand]
                    { $see ->
                        [1] a random card
                       *[other] { $see } random cards
                    } from { $source }
               *[other]
                    the { end } { $see ->
                        [1] card
                       *[other] { $see } cards
                    } of { $source }
            }
    }
among =
    { $only ->
        [any]
            { $count ->
                [all]
                    { $optional ->
                        [0] all
                       *[1] any
                    } of them
                [until] cards from among them
               *[other] { up-to } { number } of them
            }
       *[other] { amount } from among them
    }
amount =
    { $count ->
        [1]
            { $optional ->
                [0] { a-card }
               *[1] up to 1 { card }
            }
        [all]
            { $optional ->
                [0] every { card }
               *[1] any number of { kinds }
            }
       *[other] { up-to } { number } { kinds }
    }
up-to =
    { $optional ->
        [0] { "" }
       *[1] up to
    }
number =
    { $count ->
        [x] X
        [until] { "" }
       *[other] { $count }
    }
end =
    { $bottom ->
        [0] top
       *[1] bottom
    }
card =
    { $only ->
        [chi] Chi card
        [affinity] Affinity
        [being] Being
        [attack] Attack
       *[any] card
    }
a-card =
    { $only ->
        [affinity] an { card }
        [attack] an { card }
       *[other] a { card }
    }
kinds =
    { $only ->
        [affinity] Affinities
       *[other] { card }s
    }
destination =
    { $to ->
        [hand] into { $goal }
        [being] in front of { $receiver }, if there is room
        [memory] { under } { $goal }
        [chi] { under } the Chi Stack
        [inspiration] { under } the Inspiration Stack
       *[stack]
            { $count ->
                [1] { under } its stack
               *[other] { under } the stacks that they belong to
            }
    }
under =
    { $top ->
        [0] under
       *[1] on top of
    }

## Players. $who is `they` for the only one in mind, `own` for the doer again, `that` for the last
## one named, and `member` for one of a group. A `subject` is so in the sentence.

player =
    { $who ->
        [you] you
        [they]
            { $subject ->
                [0] them
               *[1] they
            }
        [own] themselves
        [that] that player
        [member-of-rivals] that rival
        [member-of-everyone] this player
        [other] a rival
        [any] any player
        [all] every rival
        [rivals] each rival
        [everyone] each player
        [chosen] the chosen player
        [placer] whoever placed this
        [attacked] the attacker
        [robbed] the thief
        [mover] the active player
       *[target] the target
    }
# The neighbour on one $side of $who, who is called $name.
neighbour =
    { $who ->
        [you] the player on your { side }
        [they] the player on their { side }
        [own] the player on their own { side }
       *[other] the player to the { side } of { $name }
    }
side =
    { $side ->
        [left] left
       *[right] right
    }
pile =
    { $who ->
        [nobody] the { zone }
        [you] your { zone }
        [they] their { zone }
        [own] their own { zone }
        [placer] the { zone } of { $name }
        [neighbour] the { zone } of { $name }
       *[other] { $name }’s { zone }
    }
zone =
    { $zone ->
        [hand] Hand
        [memory] Memory
        [mind] Hand or Memory
        [being] Being
        [chi] Chi Stack
       *[inspiration] Inspiration Stack
    }
