"""Count how many routes are left as a puzzle's clues are added one by one."""

from collections.abc import Iterator
from dataclasses import replace

from everyway.maze import NO_RULES, Maze, Rules, Work
from everyway.solver.counting.count import count_with_progress
from everyway.solver.heartbeat import without_progress

_MOST_STAGES = 24


def count_by_clue(maze: Maze, *, only_the_first: bool = False) -> Work[list[int]]:
    """Return the number of routes with no rules, and then after each clue is added.

    A count equal to an earlier one is left out, and the list is empty if any count takes too long.
    With `only_the_first`, only the count with no rules is made.

    >>> import everyway
    >>> room = everyway.generate(size=(3, 3), loops=4)
    >>> everyway.maze.finish(count_by_clue(room.with_rules(via=[(2, 0)], straight=[(0, 1)])))
    [12, 5, 1]
    """
    stages = [NO_RULES, *_stages(maze)]
    # If there are many clues, add several at a time.
    stages = [*stages[:: 1 + len(stages) // _MOST_STAGES], maze.rules]
    counts: list[int] = []
    for done, rules in enumerate(stages[:1] if only_the_first else stages):
        count = yield from without_progress(count_with_progress(replace(maze, rules=rules)))
        if not count.exact:
            return []
        if count.value not in counts:
            counts.append(count.value)
        yield done / len(stages)
    return counts


def _stages(maze: Maze) -> Iterator[Rules]:
    """Yield the maze's rules again and again, each time with one more of its clues.

    Clues come in cell order, and arrows after the others. A rule to visit every cell comes last,
    and is added one row at a time.
    """
    rules = NO_RULES
    for name, cell in sorted(maze.rules.clues(), key=lambda clue: clue[1]):
        yield (rules := rules.with_clues([(name, cell)]))
    for arrow in maze.rules.arrows:
        yield (rules := replace(rules, arrows=(*rules.arrows, arrow)))
    for row in range(maze.rows) if maze.rules.cover else ():
        cells = {cell for cell in maze if maze.position(cell)[1] == row and maze.rules.needs(cell)}
        yield (rules := replace(rules, via=rules.via | cells))
