### A table's page, and the parts of it that other pages use too.

## The lobby

invitation = { $host } invites you to play { $game }.
host-asked = { $host } has been asked.
barred = Only { $host } can let you back in.
full = { $host } can give you a bot’s seat, or make the table larger.
waiting-for-deal = Waiting for { $host } to deal.
learn-seated = Learn it while you wait. Your seat is kept, and you are called when the game starts.
learn-unseated = A short guided game teaches it. Take a seat first, and it is kept while you learn.
seat = Seat { $seat }
sit-in = Sit in seat { $seat }
tap-a-seat = Tap a seat to choose who has it.
fill = { $free ->
    [one] Fill 1 free seat with
   *[other] Fill { $free } free seats with
}
free-seats = { $free ->
    [0] Every seat is taken.
    [one] Waiting for 1 more player.
   *[other] Waiting for { $free } more players.
}
local-link = This link works only on this computer. For phones on your network, restart the server with <code>--lan</code>.
    That loses nothing.

## A shared screen

television = Show on a TV
full-screen = Full screen
join-at = Join at <b>{ $address }</b>
round = Round { $round }
shut = This table is closed to newcomers.
reconnecting = Connection lost. Reconnecting…

## A move that was overtaken

own-move-first = Your seat had just moved, so this one was not made.
other-move-first = Another move came first, so this one was not made.

## The menu

notifications-blocked = This browser blocks notifications from here. Its settings for the site can allow them.
keys = Enter does the next thing, or goes to your cards. The arrows move among cards and buttons.
    Escape goes back a step, or to your move from anywhere.
about-conceding = { $teams ->
    [one] You cannot win any more. A bot plays your cards, and you stay for the next game.
   *[other] The other team wins, once every person on yours agrees.
}
calling-off = { $word ->
   *[host] It counts for nobody, and keeps its replay.
    [sides] If someone on each other side agrees, it counts for nobody, and keeps its replay.
}
host-calls-off = The host can also call the game off. { calling-off }
cannot-call-off = This game is rated and can no longer be called off.
kept-out = They are kept out until you let them back in, under “Invite someone” in the menu.
about-removing = { $status ->
    [playing] A bot takes their cards. { kept-out }
   *[lobby] { kept-out }
}

## Ratings

# It follows a colon.
unrated = { $why ->
    [called-off] it was called off
    [practice] it became practice
    [trial] its deal was arranged to try a card
    [cards] its cards are a custom set
    [rules] its limit is lower than the usual one
    [bots] a bot in it has no rating
    [no-player] nobody with a rating was dealt in
    [twice] one player had two seats
    [away] someone who was dealt in never came
   *[early] it is from before ratings
    [hints] you took a hint
    [stand-in] a bot made most of your moves
    [seats] your seat changed hands
    [host] as host, you changed who played a hand
    [merged] it began under a rating that gave way in a merge
}
rated = { $counts ->
    [none] Unrated
    [others] Unrated for you
    [neither] Unrated for you
    [loss] Only a loss counts
    [win] Only a win counts
   *[both] Rated
}
about-rated = { $counts ->
    [none] This game is not rated: { unrated }.
    [all] This game counts for ratings.
    [others] This game is rated for those who were dealt into it.
    [neither] It is not rated for you: { unrated }.
    [loss] A win will not raise your rating: { unrated }.
    [win] A loss will not lower your rating: { unrated }.
   *[both] A win raises your rating, and a loss lowers it. With no move for two weeks the game ends, and against bots that is a loss.
}
no-gain = { $loss ->
    [free] Winning this game will then not raise your rating.
   *[counts] Winning this game will then not raise your rating. Losing it still counts.
}
counts-as-loss = This game is rated, so that counts as a loss and lowers your rating.
not-rated = Not rated: { unrated }.
not-rated-in-list = not rated: { unrated }
new-rating = { $way ->
    [1] Your rating is now { $rating }, up { $by }.
    [-1] Your rating is now { $rating }, down { $by }.
   *[0] Your rating is now { $rating }.
}

## After a game

stopped = { $seq ->
    [one] It stopped after 1 move.
   *[other] It stopped after { $seq } moves.
}
ask-rematch = { $count ->
    [one] <b>{ $names }</b> asks for a rematch.
   *[other] <b>{ $names }</b> ask for a rematch.
}
evening = { $played ->
    [one] The evening so far: 1 game
   *[other] The evening so far: { $played } games
}
step-up = <b>{ $run } wins in a row against { $level }.</b> Ready for the next step?
step-down = <b>{ $run } losses in a row against { $level }.</b> Try a step down?

## Coming back as the same player

get-phrase = <a>Get a recovery phrase</a>, so that a lost phone does not lose your games.
play-as = Play here as { $name }?
own-only = Go on only if that is you: each device of a player sees their cards.
own-only-or-private = { own-only } On someone else’s browser, use a private window.
merging = { $count ->
    [0] This browser now plays as <b>{ $guest }</b>, who has no games yet. Merging makes it a device of <b>{ $name }</b>.
   *[other] This browser now plays as <b>{ $guest }</b>, with { $has }. Merging adds that to <b>{ $name }</b>, and cannot be undone.
}
merging-ratings = Ratings are not added together: for each game, the one with more rated games stays, or else the lower.
merging-devices = { $others ->
    [one] Merging signs out this player’s 1 other device.
   *[other] Merging signs out this player’s { $others } other devices.
}
signed-out = That happens when another of your devices signs it out, replaces your recovery phrase or deletes your data,
    and when this site no longer has your player.

# In the tab's title, and in a notification. A card may ask for a choice in another's turn.
call-to-move =
    { $turn ->
        [own] Your turn
       *[other] Your choice
    }
