### What a table tells its people.

## What has happened. A table stores the kind, which follows `told-`, and the values, so neither
## may ever be renamed or dropped. Programs get these as text, so they take no tags.

told-joined = { $name } has joined.
told-knocked = { $name } would like a seat.
told-asked_back = Someone on a new device says that they are { $name }, and asks for that seat.
told-withdrew = { $name } no longer asks for a seat.
told-refused = { $name } was given no seat.
told-withdrew_as = Someone who asked for a seat as { $name } no longer does.
told-refused_as = Someone who asked for a seat as { $name } was turned away.
told-seated = { $name } takes a seat.
told-took_over = { $name } takes over from { $old }.
told-took_over_away = { $old } is away, so the host gave that seat to { $name }.
told-came_back = The host let { $name } back in on a new device.
told-linked = { $name } is back on a new device, by a link from whoever runs this site.
told-retaken = { $name } took their seat back, on a device that had it before.
told-new_device = { $name } moved their seat to another device.
told-left = { $name } left.
told-left_in_play = { $name } left, and has seen the hand that { $bot }, a bot, now plays.
told-removed = The host removed { $name }.
told-removed_in_play = The host removed { $name }, who saw the hand that { $bot }, a bot, now plays.
told-pardoned = The host lets { $name } ask for a seat again.
told-renamed = { $old } is now called { $name }.
told-sat = { $name } moved to another seat.
told-sat_across = { $name } moved to team { $team }.
told-reseated = The host moved { $name } to another seat.
told-reseated_across = The host moved { $name } to team { $team }.
told-shuffled = The host shuffled the seats.
told-evened = The host made the teams as even as their ratings allow.
told-host_given = { $old } made { $name } the host.
told-host_away = { $old } is away, so { $name } is the host for now.
told-host_left = { $old } has left, so { $name } is now the host.
told-host_back = { $name } is back, and is the host again.
told-muted = The host muted { $name }.
told-unmuted = The host unmuted { $name }.
told-game = The host changed the game to { $game }, for { $players } players.
told-players = The host changed the table to { $players } players.
told-rules = The host changed the rules.
told-cards = The host changed the cards to “{ $name }”.
told-memory = The host changed the memory to { $memory }.
told-speed = The host changed the bots’ speed to { $speed }.
told-timer = The host set a turn timer of { $seconds } s.
told-no_timer = The host turned the turn timer off.
told-grace = The host lets a bot step in once a player has been away for { $seconds } s.
told-no_grace = The host lets the game wait for any player who is away.
told-asks_rematch = { $name } asks for a rematch.
told-closed = The host closed the table to newcomers.
told-opened = The host opened the table to newcomers.
told-stand_in = { $name } is away, so a bot plays for them until they return.
told-stand_down = A bot no longer plays for { $name }.
told-covered =
    { $name }’s bot was not ready, so a Regular bot moved for it. If you beat it in this game, it
    counts as Regular.
told-timed_out = { $name } ran out of time: a bot moved.
told-paused = { $name } paused the game.
told-resumed = { $name } resumed the game.
told-hints_on = The host turned hints on.
told-hints_off = The host turned hints off.
told-hinted = { $name } took a hint.
told-conceding = { $name } would like to concede, if their team agrees.
told-playing_on = { $name } would rather play on than concede.
told-gave_up = { $name } conceded. A bot plays their cards to the end.
told-conceded = { $name } conceded the game.
told-team_conceded = Team { $team } conceded the game.
told-forfeited = { $name } loses, as their side kept the table waiting.
told-lapsed = Nobody moved for two weeks, so the game has ended.
told-calling_off = { $name } would like to call the game off, if every side agrees.
told-keeps_playing = { $name } would rather play on than call the game off.
told-not_called_off = Not every side agreed to call the game off, so it goes on.
told-called_off = { $name } called the game off.
told-erased = A player has deleted their name from this site.
told-from_replay = This game is taken up from a replay, which shows every card.

## Why someone no longer has a seat. These take no tags either.

parting-refused = There is no seat for you just now.
parting-withdrew = You took back your request for a seat.
parting-left = You left this table.
parting-removed = The host removed you from this table.
parting-pardoned = The host removed you, but lets you ask for a seat again.
parting-moved = Your seat has moved to another device.
parting-replaced = While you were away, the host gave your seat to someone who asked for it.
parting-retaken = The player who had your seat before has taken it back.
parting-signed_out = That token stopped working when its player signed a device out.

## What stands above a table for as long as it holds. $count is the number of people in $names.

new-link = If your host has sent a new link, open it, and ask there for your seat back.
can-retake = If that was not for you, you can take it back.
paused =
    { $by ->
        [you] <b>You paused the game.</b>
        [unknown] <b>The game is paused.</b>
       *[other] <b>{ told-paused }</b>
    }
waits-for-most =
    Most people are away, so the game waits for { $name }. If your rivals stay away for five
    minutes, you can claim the game.
away =
    { $name } is away.
    { $seconds ->
        [0] The game waits.
       *[other] A bot steps in if that lasts { $seconds } s.
    }
hands-seen = People who have left saw the hands of { $names }.
countdown =
    { $clock ->
        [stopped] { $name }: { $seconds } s left
       *[running] { $name }: { $seconds } s
    }
your-countdown =
    { $clock ->
        [stopped] You: { $seconds } s left
       *[running] You: { $seconds } s
    }

## Asking for a seat

want-seats = { $names } would like a seat.
rematch-deals-in = A rematch deals them in.
which-seat =
    <b>{ told-knocked }</b>
    { $seats ->
        [0] None is free, so they wait for the next game.
       *[other] Whose?
    }
you-asked =
    { $status ->
        [over] You have asked the host for a seat. It holds for the next game.
       *[other] You have asked the host for a seat.
    }
nobody-in =
    Nobody is at the table to let you in. Use a code or your recovery phrase, or ask whoever runs
    this site for a private link.
closed = The table is closed to newcomers. You can watch.
begun =
    { $status ->
        [over] This game is over.
       *[other] This game has started.
    }
namesake =
    { $where ->
        [here]
            <b>{ $name }</b> is at this table now. If that is you, get a code from the table’s menu
            on that device.
       *[away]
            <b>{ $name }</b> has been at this table. If that is you, the host can give you your
            place back.
    }
lost-seat = Lost your seat? The host can give it back.
teammate-decides = Waiting for a teammate of <b>{ $name }</b> to agree.
is-it-them =
    Is this <b>{ $name }</b>, on a new device?
    { $status ->
        [playing] They get that seat and its cards.
       *[other] They get that seat.
    }
may-take-over = May <b>{ $guest }</b> take over from <b>{ $name }</b>, and see those cards?

## Ending a game early

you-conceded = You have conceded. A bot plays your cards to the end.
you-forfeited = You lost by keeping the table waiting. A bot plays your cards to the end.
you-would-concede = You have asked your team to concede.
would-concede = { $names } would like your team to concede.
you-would-call-off = You have asked to call the game off. Every side must agree.
would-call-off =
    { $name } would like to call the game off.
    { $side ->
        [agreed] Every side must agree.
       *[asked] It would count for nobody.
    }
you-stall = Your side has not moved for over ten minutes, so the others can claim the game.
deserted =
    { $count ->
        [one] <b>{ $names }</b> has been away for over five minutes.
       *[other] <b>{ $names }</b> have been away for over five minutes.
    }
stalling = <b>{ $name }</b> has not moved for over ten minutes.

## The heading over a game that ended early. $names may be a team.

called-off = The game was called off
lost =
    { $how ->
        [forfeited] { $names } kept the table waiting
       *[conceded] { $names } conceded
    }
lost-to = { lost }. { $winner } wins
# These two are for a game alone with bots.
gave-up =
    { $how ->
        [forfeited] { $names } left it unfinished
       *[conceded] { $names } gave up
    }
you-gave-up =
    { $how ->
        [forfeited] You left it unfinished
       *[conceded] You gave up
    }
