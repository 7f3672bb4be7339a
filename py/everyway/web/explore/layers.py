"""Explore's still layers. They are laid afresh only when they change, since routes can be long."""

from everyway.explore import marks
from everyway.explore.exploration import Exploration
from everyway.picture.shading import heat_map
from everyway.web.board.board import Board
from everyway.web.board.layers import Layer, Patches, Still


class Layers:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._heat: list[Layer] = []
        self._heat_shown: object = None
        self._rest_shown: object = None

    def show(
        self, exploration: Exploration, below: list[Layer], above: list[Layer], is_measuring: bool
    ) -> None:
        board, question, heat = self._board, exploration.question, exploration.heat
        shades = marks.heat_palette(exploration, board.palette)
        # Routes would hide the very colours and numbers that were asked for.
        is_bare = is_measuring and not exploration.browser.route
        rest = question, exploration.picked_out, exploration.findings.lanes, below, above, is_bare
        if (heat, shades) != self._heat_shown:
            maze = question.opened
            self._heat = [Patches(lambda box: heat_map(maze, heat, box, shades))] if heat else []
        elif rest == self._rest_shown:
            return
        self._heat_shown, self._rest_shown = (heat, shades), rest
        routes = (
            [] if is_bare else [*self._heat, Still(marks.route_marks(exploration, board.palette))]
        )
        floor, clues = map(Still, marks.maze_marks(question, board.palette))
        board.show(question.opened, board.palette)
        board.layer([*below, floor, board.walls, *routes, clues, *above])
