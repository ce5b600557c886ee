### The coach of Mind Game. Each reason has the message of its kind.
###
### $about is `played` for the move that was made, and `best` after the advice. $clues is how many
### moves prove a reason, and $proof names them.

order =
    { $odds ->
        [gamble] { $deed } (estimated chance of an Affinity: { $chance })
       *[none] { $deed }
    }
roughly =
    { $tens ->
        [0] under 10%
        [10] over 90%
       *[other] about { $percent }%
    }
lesson =
    { $kind ->
        [misses-win] A certain win was there
        [cannot-win] A Revelation that could not win
        [blocked] An Attack into a shield
        [no-effect] An Attack with nothing to act on
        [misnamed] A name that could not hit
        [misplaced] A Being in front of the wrong player
        [overpays] Too much Chi was paid
        [gives-up] Only Affinities win
        [clash] Two Affinities that clash
        [nothing-new] A pick-up that brought no new card
        [stores] Mind what goes into Memory
        [odds] The odds were poor
       *[other] There was more to gain
    }

## Revelations

wins = It shows { $count } Affinities, which wins the game.
misses-win = This passes up a certain win.
cannot-win =
    { $how ->
        [clash] This cannot win: holding both { $cards } bars a win.
       *[too-few] This cannot win: the player needs { $needed } Affinities, and has { $count }.
    }

## What is wrong with a move

blocked =
    { $how ->
        [clears] It does not get through, but it uses up { $seat }’s { $cards }.
        [rebounds] It is turned back on its player, but it uses up { $seat }’s { $cards }.
        [reflects] { $seat }’s { $cards } turns this Attack back on its player.
       *[blocks] { $seat }’s { $cards } blocks this Attack.
    }
no-effect =
    { $how ->
        [all-safe] { $cards } reaches nobody, as every rival’s Being keeps it off.
       *[no-card] { $cards } does nothing here, as there is no card or Being within its reach.
    }
misnamed =
    { $how ->
        [own] Naming { $cards } cannot hit: it names this player’s own.
       *[seen]
            { $clues ->
                [0] Naming { $cards } cannot hit here.
               *[other] Naming { $cards } cannot hit here, given { $proof }.
            }
    }
misplaced =
    { $how ->
        [helps] { $cards } helps whoever it stands in front of, and that is { $seat }.
       *[hinders] { $cards } hinders whoever it stands in front of, and that is { $seat }.
    }
overpays =
    { $count ->
        [0] It pays { $paid } Chi, where { $enough } would do.
       *[other] It pays { $paid } Chi. With { $cards } shown, { $enough } would do.
    }
gives-up =
    { $how ->
        [loses] This gives up { $cards }, and only Affinities win.
       *[leaves] This leaves { $cards } behind, and only Affinities win.
    }
clash =
    { $how ->
        [makes] It brings { $cards } together, and holding both bars a win.
        [ends] It parts { $cards }, as holding both bars a win.
       *[avoids] It keeps { $cards } apart, as holding both bars a win.
    }
nothing-new = This brings no new card: { $cards } goes straight back into Memory.
passes-up =
    { $how ->
        [hides] This leaves { $cards } in Hand.
        [names] This does not make sure of { $cards }.
        [being] This passes up the help of a Being.
       *[chance] This passes up a better chance of an Affinity.
    }

## What a move does

odds =
    { $about ->
        [best] {""}
       *[played] The coach estimates this move’s chance of an Affinity at { $chance }.
    }
sure =
    { $who ->
        [one] { $seat } must have { $cards }, given { $proof }.
       *[several] Between them, the rivals that it attacks must have { $cards }, given { $proof }.
    }
takes = That brings this player’s Affinities to { $count }, and a win needs { $needed }.
no-affinity =
    { $whose ->
        [own] It parts with no Affinity.
       *[other] There is no Affinity here to take.
    }
hides = In Memory, { $cards } is out of reach of an Attack on the Hand.
stores =
    { $how ->
        [nothing] Every card stays in Hand, ready for use.
        [worthless] { $cards } pays for nothing, but face down in Memory it may fool a thief.
        [decoy] Face down in Memory, { $cards } may fool a thief, but cannot be used until it is picked up.
        [keeps] In Memory, { $cards } is safe from Attacks on the Hand, but cannot be used until it is picked up.
       *[idles] In Memory, { $cards } cannot be used until it is picked up again.
    }
stack =
    { $stack ->
        [chi] Chi pays for Attacks and Beings.
       *[inspiration] Only that stack has Affinities, Beings and Attacks.
    }
meditates =
    { $how ->
        [no-action] No Attack or Being can be played now.
        [short] The Hand has { $held } Chi, and this draws from the Chi Stack.
        [inspires] It draws Chi, and may then draw Inspiration.
       *[plain]
            { $count ->
                [0] It spends no Chi.
               *[other] It draws Chi, to pay for later Attacks.
            }
    }
takes-back =
    { $how ->
        [cycles] With the Inspiration Stack empty, there is no new card to find.
        [saves] Left on the table, { $cards } would leave play after this Meditation.
        [being] It ends the effect of { $cards }, and frees the place for another Being.
       *[memory] It brings { $cards } back into Hand.
    }
being =
    { $how ->
        [blocks] { $cards } stops the next Attack on its player.
        [arms] { $cards } makes its player’s Attacks cost less, and Attacks on them cost more.
        [guards] { $cards } makes Attacks on its player cost more.
        [sees] { $cards } lets its player choose among several Inspiration cards.
       *[names] { $cards } lets its player name more Affinities in an Attack.
    }
card = { $cards } says: “{ $text }”
spends =
    { $paid ->
        [0] It spends the turn on { $cards }.
       *[other] It spends the turn, and { $paid } Chi, on { $cards }.
    }
answers =
    { $count ->
        [0] It chooses among the cards on offer.
       *[other] It answers the question that { $cards } asks.
    }

## The course of a game

missed-win = { $mover } could have won with a Revelation, and played on.
fell =
    { $count ->
        [one] { $loser } lost an Affinity, and fell to { $held }.
       *[other] { $loser } lost { $count } Affinities, and fell to { $held }.
    }
rose =
    { $source ->
        [rival]
            { $count ->
                [one] { $gainer } gained an Affinity from { $loser }, and reached { $held }.
               *[other] { $gainer } gained { $count } Affinities from { $loser }, and reached { $held }.
            }
       *[other]
            { $count ->
                [one] { $gainer } gained an Affinity, and reached { $held }.
               *[other] { $gainer } gained { $count } Affinities, and reached { $held }.
            }
    }
    A win takes { $needed }.
