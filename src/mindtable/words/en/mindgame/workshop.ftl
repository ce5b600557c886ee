### Mind Game's part of the workshop. The menus of a step are in `menus.ftl`.

lede = Invent a Mind Game card, and play it a moment later. Then have bots test your set, share it, and print it.
about-set =
    { $set ->
        [classic] Affinities are won by raiding a rival’s Hand or Memory.
       *[second-sight] The usual cards. Affinities are won by naming them.
    }
against-published =
    { $side ->
        [0] as published
        [1] { $size } more than published
       *[other] { $size } fewer than published
    }
new-name = New { $kind }
about-kind =
    { $kind ->
        [attack] It does something once you pay for it, and then returns to your Hand.
        [being] It stands in front of a player, and changes their rules or acts for them.
        [affinity] Players gather these to win.
       *[chi] It pays for Attacks and Beings.
    }
all-values = The set has a Chi card of every value already.

## One card

field =
    { $key ->
        [name] Name
        [cost] Cost in Chi
        [value] Worth in Chi
        [copies] Copies
        [flavour] Flavour
       *[wording] Your own wording
    }
recount =
    { $by ->
        [1] One more copy
       *[other] One copy fewer
    }
copies-range = A card has from 1 to { $most } copies.
emblem = An emblem
fitting-emblem = Let its effect decide
replaces-picture = An emblem takes the place of your picture.
words = Its words
about-wording = This is shown and printed in place of the text that Mindtable writes. It changes nothing in play, and at a table that text is one tap away.
only-wording = This card has your wording but no effect, so Mindtable cannot know what it does. It can be printed, but its set cannot be played or tested until you give it an effect or clear this.

## Its effect

effect = What it does
terms = How it is played
term =
    { $key ->
        [target] Whom it is played on
        [when] When it may be played
        [once] How often it can be used
       *[piercing] Whether Beings change its cost
    }
aim =
    { $aim ->
        [self] With no target
        [any] On any player
        [all] On every rival
       *[other] On a rival
    }
always = On any turn
flag =
    { $key ->
        [once]
            { $on ->
                [1] One use only
               *[0] Returns to your Hand
            }
       *[piercing]
            { $on ->
                [1] No Being changes its cost
               *[0] Beings can change its cost
            }
    }
rule = The rule
add-rule = Add a lasting rule
remove-rule = Remove this rule
step = Step { $number }
add-step = Add a step
most-steps = A card may have at most { $most } steps.
remove-step = Remove this step
raise-step = Move this step up
which-step = What should it do?
about-ideas = Pick the nearest. You can change its details afterwards.
