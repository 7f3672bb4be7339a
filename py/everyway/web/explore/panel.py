"""The panel beside the board in Explore: the count, the histogram and the route on show."""

from everyway.explore.routes import MOST_NUMBERED, Findings, histogram
from everyway.formats.spelling import all_digits, big_number
from everyway.maze import Route
from everyway.picture.palette import Palette
from everyway.play.game import Game
from everyway.play.wording import plural
from everyway.solver.counting import Count
from everyway.web import counts, dom
from everyway.web.playing import gallery

_MOST_BARS = 24


def reset(title: str, palette: Palette) -> None:
    dom.write("explore-title", title)
    counts.withdraw("count")
    dom.write("count", "…")
    show_work(None)
    for part in ("count-prefix", "count-words", "explore-note", "route-cards"):
        dom.write(part, "")
    for part in ("digits-box", "longer", "lengths", "heat-legend", "browsing"):
        dom.show(part, False)
    for ramp, colours in (("heat-ramp", palette.heat), ("distance-ramp", palette.distance)):
        dom.get(ramp).style.background = f"linear-gradient(to right, {', '.join(colours)})"


def show_work(stage: str | None) -> None:
    """The progress bar, or with no stage, none."""
    dom.show("solving", stage)
    dom.write("solving-stage", stage or "")
    dom.get("solving-progress").removeAttribute("value")


def show_count(count: Count, *, settled: bool) -> None:
    """A bound that is still growing is shown, but is not yet given out as the answer."""
    short = counts.show("count", count)
    if settled or count.exact:
        counts.publish("count", count)
    is_rounded = "^" in short
    noun = "route" if count.value == 1 else "routes"
    exactly = count.exact and not is_rounded and count.value >= 100
    dom.write("count-words", noun + (", exactly" if exactly else ""))
    dom.show("digits-box", is_rounded)
    if is_rounded:
        digits = all_digits(count.value)
        groups = [digits[max(0, end - 3) : end] for end in range(len(digits), 0, -3)]
        dom.write("digits", ("Exactly " if count.exact else "At least ") + ",".join(groups[::-1]))
    dom.get("route-total").replaceChildren("of ", *counts.raised(short), "" if count.exact else "+")


def show_findings(findings: Findings, *, settled: bool) -> None:
    show_count(findings.count, settled=settled)
    dom.show("heat-legend", findings.heat)
    dom.show("lengths", findings.lengths)
    if findings.lengths:
        _show_histogram(findings.lengths)
    dom.enable("longest-route", findings.longest)
    dom.enable("random-route", findings.can_sample)
    missing = _missing(findings) if settled else ""
    dom.write("explore-note", missing)
    dom.show("longer", missing and findings.more_time_helps)


def show_cards(game: Game, routes: list[Route], palette: Palette) -> None:
    """A card for each of all the routes, with a tick on those that the player found."""
    cards = []
    for index, route in enumerate(routes):
        cards.append(gallery.card(game.maze, route, index + 1, index, "highlight", palette))
        if route in game.found:
            cards[-1].firstChild.append(
                dom.make("span", "tick", "✓", role="img", aria_label="found")
            )
    dom.get("route-cards").replaceChildren(*cards)
    found = f"You found {len(game.found)}, marked ✓." if 0 < len(game.found) < len(routes) else ""
    dom.write("explore-note", found if routes else "Walls cut the start off from the goal.")


def show_route(number: int | None, steps: int | None, count: Count | None) -> None:
    dom.get("route-number").value = number or ""
    last = min(count.value, MOST_NUMBERED) if count and count.exact else MOST_NUMBERED
    dom.enable("previous-route", number and number > 1)
    dom.enable("next-route", (number or 0) < last)
    dom.show("hide-route", steps is not None)
    for bar in dom.get("histogram").children:
        bar.classList.toggle("here", int(bar.dataset.low) <= (steps or -1) < int(bar.dataset.high))


def _missing(findings: Findings) -> str:
    limit = "the time allowed" if findings.more_time_helps else "the memory allowed"
    if not findings.count.exact:
        return (
            f"The exact count did not fit in {limit}, so there is no heat map, histogram, "
            "longest or random route. You can still browse, shortest first."
        )
    if findings.heat is None:
        return (
            "The count is exact, but the heat map, the histogram and the longest and random "
            f"routes did not fit in {limit}."
        )
    return f"The histogram of lengths did not fit in {limit}." if findings.lengths is None else ""


def _show_histogram(lengths: dict[int, int]) -> None:
    bars = histogram(lengths, _MOST_BARS)
    commonest, tallest = max(bars, key=lambda bar: bar[1])
    holder = dom.get("histogram")
    holder.replaceChildren()
    for steps, routes in bars:
        title = f"{steps.start:,} to {steps[-1]:,} steps: {big_number(routes)}"
        bar = dom.make("span", title=title, data_low=steps.start, data_high=steps.stop)
        bar.style.height = f"max({2 if routes else 0}px, {100 * routes / tallest:.1f}%)"
        holder.append(bar)
    holder.setAttribute(
        "aria-label", f"Routes by length. The most have {commonest.start} to {commonest[-1]} steps."
    )
    dom.write("fewest-steps", plural(min(lengths), "step"))
    dom.write("most-steps", plural(max(lengths), "step"))
