"""The state of the Watch view, which animates the solver or a generator one step at a time.

`QueueAnimation` (the solver) and `GeneratorAnimation` have the same members:

    step          takes one step, and returns whether there is something new to see
    background    draws the slow-changing part; only the cells in `changed` need redrawing
    foreground    draws the rest, on every frame
    end_message   is empty until the animation is over
"""
