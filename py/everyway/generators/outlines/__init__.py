"""Gives a square maze the shape of a drawing, of some words or of the user's own picture.

To start quickly, the page loads only `sizes.py` at first, which is enough to check a maze's
settings. It loads the other modules when it has to make such a maze.
"""
