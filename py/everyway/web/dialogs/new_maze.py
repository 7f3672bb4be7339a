"""New maze. A shape and a difficulty fill in the fields behind "More", which make the recipe."""

from typing import TYPE_CHECKING

from everyway.formats.links import Link
from everyway.formats.spelling import parse_number
from everyway.generators import ALGORITHMS, PRESETS, Recipe, fresh_seed, generate, parse_size
from everyway.maze import MazeError
from everyway.picture.svg import to_svg
from everyway.picture.walls import walls, whole
from everyway.web import dom, events, notices
from everyway.web.algorithm_menu import offer_algorithms
from everyway.web.later import resource

if TYPE_CHECKING:
    from everyway.web.app import App

_SAMPLES = {
    "square": ("Square", (5, 5)),
    "tiles": ("Tiles", (7, 7)),
    "hex": ("Hexagons", (5, 4)),
    "triangle": ("Triangles", (7, 4)),
    "circle": ("Circle", (4,)),
}
_USUAL_PRESET = 1


class NewMazeDialog:
    def __init__(self, app: "App") -> None:
        self._app = app
        dom.mount("dialogs", resource(__name__, "new_maze.html"))
        self._dialog, self._form = dom.get("new-dialog"), dom.get("new-form")
        for shape, (title, size) in _SAMPLES.items():
            dom.get("new-shapes").append(_radio("shape", shape, _sample(shape, size), title))
        for index, preset in enumerate(PRESETS):
            routes = dom.make("small", "", f"{preset.routes} routes")
            dom.get("new-presets").append(_radio("preset", str(index), preset.title, routes))
        self._form.elements.namedItem("shape").value = "square"
        self._form.elements.namedItem("preset").value = str(_USUAL_PRESET)
        self._preset = PRESETS[_USUAL_PRESET]
        self._fill_in()
        events.on(self._form, "change", self._changed)
        events.on(self._form, "submit", self._submitted)

    def show(self) -> None:
        dom.get("new-seed").value = fresh_seed()
        notices.clear_alert("new-problems")
        self._dialog.showModal()

    @property
    def _shape(self) -> str:
        return str(self._form.elements.namedItem("shape").value)

    def _changed(self, event: events.Event) -> None:
        if event.target.name == "preset":
            self._preset = PRESETS[int(event.target.value)]
        if event.target.type == "radio" and self._form.elements.namedItem("preset").value:
            self._fill_in()
        elif event.target.name == "shape":
            self._fit_to_shape()
        elif event.target.id != "new-seed":  # the recipe is no longer the preset's
            for radio in self._form.elements.namedItem("preset"):
                radio.checked = False
            self._describe_algorithm()

    def _fill_in(self) -> None:
        recipe = self._preset.recipe(self._shape, "")
        dom.get("new-size").value = "x".join(map(str, recipe.size))
        dom.get("new-kind").value, dom.get("new-number").value = "routes", recipe.routes
        offer_algorithms("new-algorithm", recipe)
        self._fit_to_shape()

    def _fit_to_shape(self) -> None:
        """Keep what the fields hold, as far as the shape allows."""
        usual, size = self._preset.recipe(self._shape, ""), dom.get("new-size")
        if size.value.strip().isdecimal() != (usual.shape == "circle"):
            size.value = "x".join(map(str, usual.size))
        dom.write("new-size-label", "Rings" if usual.shape == "circle" else "Columns × rows")
        chosen = dom.get("new-algorithm").value
        suits = usual.shape in ALGORITHMS[chosen].shapes
        offer_algorithms("new-algorithm", Recipe(usual.shape, algorithm=chosen) if suits else usual)
        self._describe_algorithm()

    def _describe_algorithm(self) -> None:
        dom.write("new-texture", ALGORITHMS[dom.get("new-algorithm").value].texture)

    def _submitted(self, event: events.Event) -> None:
        event.preventDefault()
        try:
            recipe = self._recipe()
        except MazeError as error:
            self._refuse(str(error))
        else:
            self._dialog.close()
            self._app.go(Link(recipe), failed=self._refuse)

    def _recipe(self) -> Recipe:
        kind = dom.get("new-kind").value
        number = parse_number(dom.get("new-number").value, kind)
        size, algorithm = parse_size(dom.get("new-size").value), dom.get("new-algorithm").value
        seed = dom.get("new-seed").value.strip() or fresh_seed()
        return Recipe(self._shape, size, algorithm, seed, **{kind: number})

    def _refuse(self, reason: str) -> None:
        dom.get("new-more").open = True
        if not self._dialog.open:
            self._dialog.showModal()
        notices.alert(reason, "new-problems")


def _radio(name: str, value: str, *label: dom.Element | str) -> dom.Element:
    return dom.make("label", "", dom.make("input", type="radio", name=name, value=value), *label)


def _sample(shape: str, size: tuple[int, ...]) -> dom.Element:
    maze = generate(shape=shape, size=size)
    picture = walls(maze.grid, maze.doors, whole(maze.grid), "currentColor", 0.15)
    return dom.picture(to_svg(maze.grid, picture))
