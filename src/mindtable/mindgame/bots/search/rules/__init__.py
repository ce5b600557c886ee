"""The compiled copy of the rules, file for file as in `engine/`. It never chooses.

`play.begin` makes a move, and `play.work` goes on until some seat must decide again.
"""
