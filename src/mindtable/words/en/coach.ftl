### Waiting for the coach. A server compiles it once, after it has been installed or upgraded.

hint-thinking = Thinking…
hint-slow = Still thinking…
hint-preparing = The coach is preparing, which takes about a minute. Wait here for your hint, or cancel it to play on.
odds-preparing = The coach is preparing. The odds will appear here in about a minute.
reason-working = Working it out…
reason-preparing = The coach is preparing. Its answer will appear here in about a minute.

## A review that is not here yet.

review-calling = Calling the coach…
review-queued = { $ahead ->
    [one] The coach has 1 game to review first.
   *[other] The coach has { $ahead } games to review first.
}
review-preparing = The coach is preparing. On a new server, that takes about a minute.
review-progress = { $total ->
    [one] The coach has reviewed { $done } of 1 move.
   *[other] The coach has reviewed { $done } of { $total } moves.
}
