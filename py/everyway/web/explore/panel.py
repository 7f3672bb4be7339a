"""Explore's side panel: the number of routes, a chart of their lengths, and the selected route."""

from everyway.app.explore.histogram import histogram
from everyway.app.explore.route_browser import RouteBrowser
from everyway.app.explore.solver_results import Exploration
from everyway.app.play.kinds import Summary
from everyway.app.play.messages import clues_in_words, plural
from everyway.app.play.session import Session
from everyway.drawing.palette import Palette
from everyway.links.route_filters import Question
from everyway.maze import MazeError
from everyway.maze.rules import MOVES
from everyway.web import count_headline, dom, notices
from everyway.web.play import route_cards
from everyway.web.win_summary import show_summary


def begin(session: Session, palette: Palette) -> None:
    dom.write("explore-title", session.title)
    dom.write("clues", clues_in_words(session.maze))
    dom.show("watch-carving", session.recipe)
    for ramp, colours in (("heat-ramp", palette.heat), ("distance-ramp", palette.distance)):
        dom.get(ramp).style.background = f"linear-gradient(to right, {', '.join(colours)})"


def show_limits(question: Question) -> None:
    texts = question.limit_texts()
    notices.clear_alert("limit-problems")
    dom.show("limit-moves", question.maze.grid.squared)
    for box in dom.get("limit-moves").querySelectorAll("input"):
        box.checked = box.value in (texts["moves"] or MOVES)
    dom.get("limit-steps").value = texts["steps"]
    dom.get("limit-cover").checked = question.limits.cover
    if question.limits:
        dom.get("limits").parentElement.open = True


def limit_text(key: str) -> str:
    """Return the value of one field in the form that filters routes, as text.

    `key` is "moves" (the directions allowed), "steps" (the length) or "cover" (visit every cell).
    Raise MazeError if no direction is ticked.
    """
    if key == "steps":
        return str(dom.get("limit-steps").value)
    text = "".join(box.value for box in dom.get("limits").querySelectorAll(f"[name={key}]:checked"))
    if key == "moves" and not text:
        raise MazeError("A route needs at least one direction to move in.")
    return text


def show_findings(exploration: Exploration, session: Session, palette: Palette) -> None:
    question, findings, headline = exploration.question, exploration.findings, exploration.headline
    count_headline.show("count", headline)
    count_headline.publish("count", exploration.settled_count)
    dom.write_with_powers("route-total", exploration.total)
    dom.write_with_powers("shortest-count", exploration.shortest_words)
    dom.write("digits", headline.digits)
    dom.write("solving-stage", exploration.stage)
    dom.write("explore-note", exploration.note(session.game.found))
    dom.write("question-words", exploration.question_words)
    dom.write("switch-rules", "All routes, no rules" if question.rules_on else "Obey the rules")
    for button in "longest-route", "random-route":
        dom.enable(button, findings.heat_is_exact)
    for part, is_shown in {
        "question": exploration.question_words,
        "switch-rules": question.maze.rules,
        "widen": question.is_narrowed,
        "answer-summary": False,
        "digits-box": headline.digits,
        "solving": exploration.stage,
        "go-on": exploration.can_try_longer,
        "lengths": findings.lengths,
        "heat-legend": findings.heat,
        "heat-estimated": not findings.heat_is_exact,
        "browsing": exploration.has_many_routes,
    }.items():
        dom.show(part, is_shown)
    cards = []
    for index, route in enumerate(findings.cards):
        cards.append(
            route_cards.card(question.maze_to_draw, route, index + 1, index, "highlight", palette)
        )
        if route in session.game.found:
            tick = dom.make("span", "tick", "✓", role="img", aria_label="found")
            cards[-1].firstChild.append(tick)
    dom.get("route-cards").replaceChildren(*cards)


def show_answer(summary: Summary) -> None:
    """Show a puzzle's `summary` in place of the list of routes: how each clue cuts their number."""
    dom.write_with_powers("count-words", summary.words)
    show_summary("answer-summary", summary)
    dom.show("answer-summary")
    dom.write("route-cards", "")


def show_route(browser: RouteBrowser) -> None:
    box, number = dom.get("route-number"), str(browser.number or "")
    if box.defaultValue != number:  # only then, since someone may be typing there
        box.defaultValue = box.value = number
    box.style.width = f"{min(max(len(number) + 2, 7), 16)}ch"
    slider = dom.get("route-slider")
    slider.max, slider.value = browser.slider_steps, browser.slider_place
    slider.setAttribute("aria-valuetext", browser.words or "No route is chosen.")
    dom.show("route-slider", browser.slider_steps)
    dom.enable("previous-route", browser.can_step(-1))
    dom.enable("next-route", browser.can_step(1))
    dom.show("hide-route", browser.route)
    for place, card in enumerate(dom.get("route-cards").children, 1):
        card.firstChild.setAttribute("aria-pressed", str(place == browser.number).lower())
    if lengths := browser.exploration.findings.lengths:
        _show_histogram(lengths, len(browser.highlighted or ()) - 1)


def _show_histogram(lengths: dict[int, int], steps: int) -> None:
    bars = histogram(lengths)
    tallest = max(bars, key=lambda bar: bar.routes)
    columns = [dom.make("span", "here" * (steps in bar.lengths), title=bar.title) for bar in bars]
    for column, bar in zip(columns, bars, strict=True):
        column.style.height = f"max({2 * bool(bar.routes)}px, {bar.routes / tallest.routes:.1%})"
    dom.get("histogram").replaceChildren(*columns)
    dom.write("fewest-steps", plural(min(lengths), "step"))
    dom.write("usual-steps", f"commonest: {tallest.span}")
    dom.write("most-steps", plural(max(lengths), "step"))
