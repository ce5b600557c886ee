### What is wrong with an effect, in the words of a card file. `workshop.ftl` has the menus' words.

# $key has the fault, and $value is its value. The rest are the step's other keys.
step =
    { $reason ->
        [two-amounts] "{ $key }" has no meaning with "{ $amount }"
        [unseen] "{ $key }" has no meaning without "see": the cards move unseen
        [whole-stack] "pick" cannot be "all" of a stack
        [no-chi] the Inspiration Stack holds no Chi
        [no-rest] "rest_under" has no meaning when all the cards are picked
        [no-goal] "to" is missing
        [no-top] "top" has no meaning unless "to" is "memory" or "stack"
        [nobodys] "of" has no meaning when "to" is "stack"
        [placing] to place a Being, give "see" and only = "being", and pick one card
        [no-such-amount] "{ $value }" has no meaning with "{ $do }"
        [not-chi] "{ $value }" has no meaning with "pay": give an amount of Chi
        [unlike] "{ $zone }" cannot be swapped with "{ $value }"
        [many-choose] only one player can "choose"
        [not-a-being] only a Being can "leave", and nobody does it for it
        [no-trigger] "when" is missing: a Being's first step must say when it acts
        [aim] with "{ $do }" from "{ $zone }", "target" must be { $aims }
        [no-rival] "{ $when }" concerns no rival, so "on" must say whom "{ $do }" is on
        [oneself] nobody can "{ $do }" on themselves here: "by" and "on" must differ
        [two-groups] one step cannot be for both "rivals" and "everyone"
        [unchosen] "chosen" needs an earlier step that does "choose"
        [no-placer] only a Being has a "placer"
        [gone] a Being that is "picked-up" has left already
        [no-bottom] "bottom" has no meaning for the whole of a pile
        [no-them] this step has no target, group or chosen player whose cards are "their"
        [two-tests] a step has "if" or "unless", but not both
        [no-test] "{ $key }" has no meaning without "if" or "unless"
        [two-bounds] a step has "above" or "below", but not both
        [settled] this test always gives the same answer
        [no-result] "result" is that of an earlier step, and there is none
       *[idle] this would put the cards back where they were
    }
traits =
    { $reason ->
        [two-blocks] "counter" has no meaning with "ward" or "reflect"
        [no-pickup] "pickup_cost" has no meaning with "no_pickup"
        [never-attacked] a Being that stops the Attack is never "attacked"
       *[never-leaves] "returns" has no meaning for a Being that never leaves
    }
