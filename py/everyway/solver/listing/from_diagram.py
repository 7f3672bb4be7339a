"""List the routes stored in a graph (a `Diagram`) shortest first, or keep only certain lengths.

A set of lengths is a bit mask here, with bit k set for k steps.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from everyway.maze import STRIDE, Cell, Maze, Route
from everyway.maze.work import QuietWork
from everyway.solver.counting.diagram import Arc, Diagram
from everyway.solver.heartbeat import in_batches


class Way(NamedTuple):
    """A corridor of the maze, walked in one direction, and the arcs of a `Diagram` that use it.

    A `Diagram` is a graph that stores routes. Each of its arcs has a number, its label, and
    `labels` holds those of the arcs that use this corridor.
    """

    cells: Route  # from its first step on
    labels: set[int]


WaysByStep = dict[tuple[Cell, Cell], Way]


def restrict_to_lengths(whole: Diagram, lengths: range) -> QuietWork[Diagram]:
    """Return a copy of the graph of routes `whole`, with only the routes of these lengths.

    If memory runs out the copy is incomplete, and its `fits` is false.
    """
    fitting, steps = (yield from _fitting_lengths(whole, lengths)), whole.steps
    part = Diagram(whole.most_bytes, whole.count_bits, like=whole)
    # A node is numbered when its turn comes. Until then, the arcs that lead to it wait.
    waiting: defaultdict[int, dict[int, list[int]]] = defaultdict(dict, {0: {0: []}})
    for nodes in in_batches(range(whole.nodes - 1), STRIDE // 50):
        for node in nodes:
            leaving = list(whole.leaving(node)) if node in waiting else []
            for taken, arrivals in waiting.pop(node, {}).items():
                source = part.node_after(arrivals)
                if node in whole.odds:
                    part.odds[source] = whole.odds[node]
                for target, label in leaving:
                    if fitting.get(target, 0) >> taken + steps[label] & 1:
                        arc = part.add_open(source, label)
                        waiting[target].setdefault(taken + steps[label], []).append(arc)
        if not part.fits:
            return part
        yield None
    part.node_after([arc for arrivals in waiting[whole.nodes - 1].values() for arc in arrivals])
    return part


def _fitting_lengths(diagram: Diagram, lengths: range) -> QuietWork[dict[int, int]]:
    """Map each node of `diagram` to how many steps a route may have taken on arriving there.

    `diagram` is a graph whose paths are routes, and the whole route must have one of `lengths`. If
    those are 10 to 12, and 4 more steps lead from a node to the end, it may be reached in 6 to 8.
    The result gives that as a mask with bits 6, 7 and 8 set.
    """
    fitting, steps = {diagram.nodes - 1: (2 << lengths[-1]) - (1 << lengths[0])}, diagram.steps
    for arcs in diagram.arcs(direction=-1):
        for source, target, label in arcs:
            if target in fitting and (taken := fitting[target] >> steps[label]):
                fitting[source] = fitting.get(source, 0) | taken
        yield None
    return fitting


def list_diagram_routes(
    maze: Maze, diagram: Diagram, lengths: range, after: Route = ()
) -> Iterator[Route | None]:
    """Yield the routes stored in the graph `diagram` that have these lengths, shortest first.

    None is yielded now and then, so that the caller can pause. To resume a list, pass the last
    route seen as `after`. Its length must be `lengths[0]`.
    """
    arcs: list[Arc] = []
    for batch in diagram.arcs():
        arcs += batch
        yield None
    by_step = yield from ways_by_first_step(diagram)
    possible = (yield from _lengths_to_nodes(diagram, arcs, set())).get(diagram.nodes - 1, 0)
    for length in lengths:
        # A trail, the arcs that its routes are among, and the labels that it has just ruled out.
        stack: list[tuple[Route, list[Arc], set[int]]] = [((maze.start,), arcs, set())]
        while stack and possible >> length & 1:
            trail, among, barred = stack.pop()
            among = yield from _keep_arcs(diagram, among, barred, length)
            labels = {label for _, _, label in among}
            while len(trail) <= length:
                ways = ways_onward(maze, by_step, trail, labels)
                if len(ways) > 1:
                    first = [way.cells[0] for way in ways].index(after[len(trail)]) if after else 0
                    for way in reversed(ways[first:]):
                        stack.append((trail + way.cells, among, labels_of_others(ways, way)))
                    break
                trail += ways[0].cells
            else:
                yield None if after else trail
                after = ()


def ways_by_first_step(diagram: Diagram) -> QuietWork[WaysByStep]:
    """Return a dict that finds each corridor used in `diagram` from its first two cells.

    A corridor can be walked from either end, and so has two entries.
    """
    by_step: WaysByStep = {}
    for batch in in_batches(enumerate(diagram.corridors), STRIDE // 4):
        for label, corridors in batch:
            for cells in corridors:
                for way in cells, cells[::-1]:
                    by_step.setdefault((way[0], way[1]), Way(way[1:], set())).labels.add(label)
        yield None
    return by_step


def ways_onward(maze: Maze, by_step: WaysByStep, trail: Route, labels: set[int]) -> list[Way]:
    """Return the corridors by which the path `trail` can go on and still become a wanted route.

    Routes are stored as the paths of a graph, whose arcs have numbers called labels. `labels` holds
    those of the arcs still in question, and a corridor is returned if one of them uses it.
    `by_step` finds a corridor from its first two cells.
    """
    here, behind = trail[-1], trail[-2:-1]
    ways = [by_step.get((here, cell)) for cell in maze.exits(here) if cell not in behind]
    return [way for way in ways if way and not way.labels.isdisjoint(labels)]


def labels_of_others(ways: list[Way], chosen: Way) -> set[int]:
    """Return the labels of the arcs to forbid, in the graph of routes, to force `chosen`.

    `ways` are the corridors that lead on from one junction, and each lists the labels (numbers) of
    the arcs that use it. The result is the union of those lists, for all the ways but `chosen`.
    """
    return set().union(*[way.labels for way in ways if way is not chosen])


def _lengths_to_nodes(
    diagram: Diagram, arcs: list[Arc], barred: set[int]
) -> QuietWork[dict[int, int]]:
    """Map each node to a mask, with bit k set if it can be reached in k maze steps from the start.

    Only `arcs` are used, less those whose label (the ID of their set of corridors) is in `barred`.
    """
    reached, steps = {0: 1}, diagram.steps
    for batch in in_batches(arcs):
        for source, target, label in batch:
            if source in reached and label not in barred:
                reached[target] = reached.get(target, 0) | reached[source] << steps[label]
        yield None
    return reached


def _keep_arcs(
    diagram: Diagram, arcs: list[Arc], barred: set[int], length: int
) -> QuietWork[list[Arc]]:
    """Return the arcs of the routes that have `length` steps and use no forbidden arc.

    An arc is forbidden if its label (the ID of the set of corridors it stands for) is in `barred`.
    """
    reached = yield from _lengths_to_nodes(diagram, arcs, barred)
    fitting, steps, kept = {diagram.nodes - 1: 1 << length}, diagram.steps, []
    for batch in in_batches(reversed(arcs)):
        for arc in batch:
            source, target, label = arc
            if target not in fitting or label in barred:
                continue
            if lengths := fitting[target] >> steps[label] & reached.get(source, 0):
                fitting[source] = fitting.get(source, 0) | lengths
                kept.append(arc)
        yield None
    return kept[::-1]
