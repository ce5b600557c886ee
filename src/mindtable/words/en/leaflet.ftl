### What every printed leaflet says.

how-to-play = How to play { $game }
cards-of = The cards of { $game }
title = { $game }: print and play
subject = Cards to print and cut out
