### A player's own card sets, outside the workshop itself.

locked = To use cards of your own, <a>enter this site’s password</a>.
not-listed = Your own sets could not be listed. { $why }
namesake = { $name } ({ $number }), changed { $when }
not-used = That set was not used.
gone = “{ $name }” is no longer among your sets. Choose another.
faulty = “{ $name }” has a fault to mend. { $why }
undealt = “{ $name }” cannot be dealt for { $players } players. { $why }
warnings = This set can be used, but:
edit = Edit this set
newer = You have changed this set since it was put on the table.
use-newer = Use the newer version
copy = Copy to my workshop
copying = It is being copied.
copied = The copy is yours to change or download. <a>Open it in the workshop</a>.
design = Design your own cards
about-designing = for { $title }: invent, test, play and print
yours = Your cards for { $title }
kinds =
    { $count ->
        [one] 1 kind of card
       *[other] { $count } kinds of card
    } · changed { $when }

## Printing

no-pictures =
    { $count ->
        [one] This set names a picture that it does not have, so { $names } prints with an emblem.
       *[other] This set names pictures that it does not have, so { $names } print with emblems.
    } You can add pictures in the workshop.
deck-wait = This usually takes a few seconds. A server that has just been installed or upgraded must first prepare its bots, which can take a minute or two.

## A table that was dealt to try a card

trying =
    { $round ->
        [0] Keep <b>{ $card }</b> in your Hand through the set-up.
       *[other] Trying <b>{ $card }</b>
    }
back = Back to the workshop

## On the home page. $designing is 1 if the workshop has no row of its own there.

more =
    { $designing ->
        [1] your own cards, rules, puzzles, printing
       *[0] rules, puzzles, printing, your name
    }
