# The workshop's play-test. `mindtable balance` shares its verdicts, findings and edits.

## Verdicts

verdict = { $verdict ->
    [strong] Too strong
    [weak] Too weak
    [unplayable] Almost never playable
    [useless] Almost never worth playing
    [fine] Fine
   *[unsure] Cannot tell yet
  }
reason = { $verdict ->
    [strong] Drawing it adds about { $points } points to a bot’s chance of winning.
    [weak] Drawing it takes about { $points } points off a bot’s chance of winning.
    [unplayable] Of the bots that held it, { $able }% ever had the chance to play it.
   *[useless] Of the bots that could play it, { $used }% did so to any effect.
  }
flagged = { $name }: { verdict }. { reason }
worth = A card’s worth is how much drawing it changes the chance of winning, in percentage points, compared with an average
  Inspiration card. At this table size, up to { $bound } either way is fine.
only-bots = These are the bots’ verdicts. They think one turn ahead, so people may find uses that they miss.

## Findings

abandoned = { $games ->
    [one] One game was so slow that it was given up.
   *[other] { $games } games were so slow that they were given up.
  } Look for cards that make huge Hands, or that set each other off.
seldom-won = { $won ->
    [0] Games are almost never won within { $limit } rounds.
   *[other] Only { $won }% of games are won within { $limit } rounds.
  }
unfair = Player { $place } in turn order wins { $won }% of the time, where a fair share is { $fair }%.
dominant = { $kind ->
    [being] { $won }% of winners have { $name } in front of them.
   *[attack] { $name } is the last Attack of { $won }% of winners.
  }
repeated = { $name } is played over and over: about { $times } times a game by each player who plays it.

## What changed

added = { $name } is new.
removed = { $name } is gone.
copies = { $name } went from { $then } to { $now ->
    [one] 1 copy
   *[other] { $now } copies
  }.
cost = { $name } costs { $now } instead of { $then }.
rewritten = { $name } now reads: { $text }
moved-length = A usual game went from { $then } to { $now } rounds.
moved-won = The share of games that are won went from { $then }% to { $now }%.
moved-seat = The wins of player { $place } in turn order went from { $then }% to { $now }%.
moved-worth = The worth of { $name } went from { $then } to { $now } points.
moved-uptake = Of the bots that can play { $name }, { $now }% now do, where { $then }% did.

## Refusals

faulty = The set has a fault. Mend the marked cards, and then it can be tested.
longest = This test has played { $games } games, and can be made no longer.

## The page

loading = Looking for the last test…
about = Bots play your set a few thousand times, and report how long games take and which cards stand out.
players = Players
start = { $stage ->
    [stopped] Carry on
    [done] Play more
   *[new] Start the test
  }
stop = Stop
progress = { $games ->
    [0] The bots are sitting down…
    [one] 1 game played
   *[other] { $games } games played
  }
outdated = These results are for an earlier version of the set. Start a test to see what your changes did.
headline = { $state ->
    [cards] { $count ->
      [one] One card needs a look
     *[other] { $count } cards need a look
    }
    [set] The set needs a look
    [unsure] No card stands out so far
   *[fine] Every card is fine
  }
unsure = It cannot yet tell about { $count ->
    [one] one card
   *[other] { $count } cards
  }. More games may settle that.
basis = This is from { $games ->
    [one] one game
   *[other] { $games } games
  } of { $players } players.
since = Since the last test
moved = { $count ->
    [0] It cannot tell whether that made a difference: no figure has clearly moved.
   *[other] What has clearly moved
  }
more-moves = What else has moved
length = A game takes about { $usual ->
    [one] one round
   *[other] { $usual } rounds
  }
endless = Most games never find a winner
lengths = Eight games in ten take from { $short } to { $long } rounds. Of all games, { $won }% have a winner.
fairness = { $state ->
    [fair] Turn order is fair
    [unfair] Turn order is unfair
   *[unsure] It cannot yet tell if turn order is fair
  }
seat = Player { $place }
seats = Each player’s share of the wins. Within { $slack } points of { $fair }% counts as fair, and is shaded.
worth-title = What holding each card is worth
key = That zone is shaded. The true figure is somewhere on a card’s line, which more games make shorter.
between = points, and surely between { $low } and { $high }
doubt = Its worth is in the zone, but it is seldom played, or few games are won.
own = { $count ->
    [one] A card of your own
   *[other] Cards of your own
  }
