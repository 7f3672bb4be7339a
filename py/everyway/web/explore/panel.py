"""The panel beside the board in Explore: the count, the histogram and the route on show."""

from everyway.explore.exploration import Exploration
from everyway.explore.histogram import histogram
from everyway.picture.palette import Palette
from everyway.play.kinds import Summary
from everyway.play.session import Session
from everyway.play.wording import clues_in_words, plural
from everyway.web import counts, dom
from everyway.web.playing import gallery
from everyway.web.summary import show_summary


def begin(session: Session, palette: Palette) -> None:
    dom.write("explore-title", session.title)
    dom.write("clues", clues_in_words(session.maze))
    dom.show("watch-carving", session.recipe)
    for ramp, colours in (("heat-ramp", palette.heat), ("distance-ramp", palette.distance)):
        dom.get(ramp).style.background = f"linear-gradient(to right, {', '.join(colours)})"


def show_findings(exploration: Exploration, session: Session, palette: Palette) -> None:
    question, findings, headline = exploration.question, exploration.findings, exploration.headline
    counts.show("count", headline)
    counts.publish("count", exploration.settled_count)
    counts.write("route-total", exploration.total)
    dom.write("digits", headline.digits)
    dom.write("solving-stage", exploration.stage)
    dom.write("explore-note", exploration.note(session.game.found))
    dom.write("question-words", question.words)
    dom.write("switch-rules", "All routes, no rules" if question.obeys else "Obey the rules")
    dom.write(
        "heat-least", f"{'' if findings.heat_is_exact else 'estimated: '}few routes pass here"
    )
    dom.enable("longest-route", findings.longest)
    dom.enable("random-route", findings.can_sample)
    for part, is_shown in {
        "question": question.words,
        "switch-rules": question.maze.rules,
        "widen": question.is_narrowed,
        "answer-summary": False,
        "digits-box": headline.digits,
        "solving": exploration.stage,
        "go-on": exploration.can_go_on,
        "lengths": exploration.lengths,
        "heat-legend": exploration.heat,
        "browsing": exploration.is_browsed,
    }.items():
        dom.show(part, is_shown)
    if exploration.lengths:
        _show_histogram(exploration.lengths)
    cards = []
    for index, route in enumerate(exploration.cards):
        cards.append(gallery.card(question.opened, route, index + 1, index, "highlight", palette))
        if route in session.game.found:
            tick = dom.make("span", "tick", "✓", role="img", aria_label="found")
            cards[-1].firstChild.append(tick)
    dom.get("route-cards").replaceChildren(*cards)


def show_answer(summary: Summary) -> None:
    """As a win would: the answer is one of so many."""
    counts.write("count-words", summary.words)
    show_summary("answer-summary", summary)
    dom.show("answer-summary")
    dom.write("route-cards", "")


def show_number(number: int | None) -> None:
    """Only when it changes, since someone may be typing there."""
    box, text = dom.get("route-number"), str(number or "")
    if box.defaultValue != text:
        box.defaultValue = box.value = text


def show_route(exploration: Exploration) -> None:
    route = exploration.browser.route
    dom.enable("previous-route", exploration.can_step(-1))
    dom.enable("next-route", exploration.can_step(1))
    dom.show("hide-route", route)
    for card, listed in zip(dom.get("route-cards").children, exploration.cards, strict=False):
        card.firstChild.setAttribute("aria-pressed", str(listed == route).lower())
    steps = len(exploration.picked_out or ()) - 1
    for bar in dom.get("histogram").children:
        bar.classList.toggle("here", int(bar.dataset.low) <= steps <= int(bar.dataset.high))


def _show_histogram(lengths: dict[int, int]) -> None:
    bars, holder = histogram(lengths), dom.get("histogram")
    tallest = max(bars, key=lambda bar: bar.routes)
    holder.replaceChildren()
    for bar in bars:
        post = dom.make("span", title=bar.title, data_low=bar.lengths[0], data_high=bar.lengths[-1])
        post.style.height = (
            f"max({2 * bool(bar.routes)}px, {100 * bar.routes / tallest.routes:.1f}%)"
        )
        holder.append(post)
    holder.setAttribute("aria-label", f"Routes by length. The most have {tallest.span}.")
    dom.write("fewest-steps", plural(min(lengths), "step"))
    dom.write("most-steps", plural(max(lengths), "step"))
