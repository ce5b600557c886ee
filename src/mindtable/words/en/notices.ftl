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
