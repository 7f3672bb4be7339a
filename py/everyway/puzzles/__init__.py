"""Puzzles: mazes whose rules leave one route, which a person can reach by reasoning.

Glossary
    answer     the one route that obeys the rules; in Doors, the one wall to open
    passing    the sides by which a route comes and goes in a cell, or none if it stays out
    notes      what is known of each passage: *used* by the answer, *unused*, or still *free*
    piece      a run of used passages; it has two *tips*
    needed     said of a cell that the answer must visit: it has a clue, or a piece touches it
    round      one wave of the steps that are forced, all drawn at once
    suppose    to try a passage as used or unused for a few rounds, and see it fail
    given      a wall or a clue: one thing that a puzzle tells its player
    rival      a route other than the answer, which a given is there to shut out
    stock      the levels and dailies, made beforehand

The page needs `source` before play begins, so this module imports nothing.
"""
