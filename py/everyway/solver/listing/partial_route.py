"""The beginning of a route, and the search for the best way to finish it."""

from heapq import heappop, heappush

from everyway.maze import STRIDE, Cell
from everyway.maze.work import QuietWork
from everyway.solver.reduction import JunctionGraph

# A path as the index of the corridor that it takes at each junction. Corridors are in neighbour
# order, so routes are in route order when their (length, turns) are in order.
Turns = bytes


class PartialRoute:
    """A path from the start. It is changed in place, since routes often differ only late."""

    def __init__(self, graph: JunctionGraph, to_goal: list[int]) -> None:
        self.graph = graph
        self.to_goal = to_goal  # each cell's steps from a goal, were the trail not in the way
        self.turns: Turns = b""
        self.cells = [graph.start]
        # For each junction of the trail, in order:
        self.junctions = [graph.start]
        self.lengths = [0]  # steps from the start
        self.nearest = [to_goal[graph.start]]  # the least `to_goal` so far
        self.places = {graph.start: 0}  # its index in these lists

    def follow(self, turns: Turns) -> QuietWork[None]:
        """Change this path to the one that takes corridor `turns[k]` at its k-th junction."""
        graph, junctions, cells = self.graph, self.junctions, self.cells
        shared = _shared_length(self.turns, turns)
        for junction in junctions[shared + 1 :]:
            del self.places[junction]
        del junctions[shared + 1 :], self.lengths[shared + 1 :], self.nearest[shared + 1 :]
        del cells[self.lengths[-1] + 1 :]
        here = junctions[-1]
        for place, turn in enumerate(turns[shared:], shared + 1):
            here, corridor = (graph.known.get(here) or (yield from graph.trace(here)))[turn]
            cells += corridor
            junctions.append(here)
            self.lengths.append(len(cells) - 1)
            self.nearest.append(min(self.nearest[-1], self.to_goal[here]))
            self.places[here] = place
            if place % (STRIDE // 4) == 0:
                yield None
        self.turns = turns

    def branches(self, fixed: int) -> QuietWork[list[tuple[int, int, int]]]:
        """Return the places where another route could turn off this path.

        Each is (the least length of such a route, the junction's index in this path, the index of
        the corridor that it takes there). The path's first `fixed` junctions are skipped.
        """
        graph, places, branches = self.graph, self.places, []
        for place, taken in enumerate(self.turns[fixed:], fixed):
            here = self.junctions[place]
            corridors = graph.known.get(here) or (yield from graph.trace(here))
            for turn, (there, cells) in enumerate(corridors):
                if turn != taken and (there not in places or places[there] > place):
                    length = self.lengths[place] + len(cells) + self.to_goal[there]
                    branches.append((length, place, turn))
            if place % (STRIDE // 4) == 0:
                yield None
        return branches

    def best_finish(self) -> QuietWork[tuple[int, Turns] | None]:
        """Find the shortest route that begins with this path, by A* search.

        Return (its length, the index of its corridor at each junction), or None if there is none.
        """
        graph, to_goal, here = self.graph, self.to_goal, self.junctions[-1]
        heap = [(self.lengths[-1] + to_goal[here], b"", here)]
        seen: set[Cell] = set()
        while heap:
            length, turns, here = heappop(heap)
            if here in seen:
                continue
            if to_goal[here] <= self.nearest[-1]:
                return length, self.turns + turns + (yield from self._shortest_turns_from(here))
            seen.add(here)
            corridors = graph.known.get(here) or (yield from graph.trace(here))
            for turn, (there, cells) in enumerate(corridors):
                if there not in seen and there not in self.places:
                    detour = len(cells) + to_goal[there] - to_goal[here]
                    heappush(heap, (length + detour, turns + bytes([turn]), there))
            if len(seen) % (STRIDE // 8) == 0:
                if len(seen) == STRIDE // 8 and self._encloses_goal():
                    return None
                yield None
        return None

    def _shortest_turns_from(self, here: Cell) -> QuietWork[Turns]:
        graph, to_goal, turns = self.graph, self.to_goal, bytearray()
        while here != graph.goal:
            corridors = graph.known.get(here) or (yield from graph.trace(here))
            lengths = [len(cells) + to_goal[there] for there, cells in corridors]
            turns.append(lengths.index(to_goal[here]))
            here, _ = corridors[turns[-1]]
            if len(turns) % (STRIDE // 8) == 0:
                yield None
        return bytes(turns)

    def _encloses_goal(self) -> bool:
        """Return whether this path shuts the goal in a small pocket, so no search can reach it."""
        maze = self.graph.maze
        pocket, seen = list(maze.goals), set(maze.goals)
        for cell in pocket:
            exits = maze.exits(cell)
            if self.junctions[-1] in exits or len(pocket) > STRIDE // 4:
                return False
            fresh = [other for other in exits if other not in seen and other not in self.places]
            pocket += fresh
            seen.update(fresh)
        return True


def _shared_length(one: Turns, other: Turns) -> int:
    """Return at how many junctions two paths choose alike before they part."""
    size = min(len(one), len(other))
    difference = int.from_bytes(one[:size]) ^ int.from_bytes(other[:size])
    return size - (difference.bit_length() + 7) // 8
