"""The Stats dialog: the player's totals, a calendar of daily puzzles, and times by difficulty."""

from everyway.app.home import calendar
from everyway.app.home.stats import GradeTimes, stats_of
from everyway.app.play.messages import clock, plural
from everyway.puzzles.recipe import GRADES
from everyway.web import dom, events
from everyway.web.autosave import today
from everyway.web.link_navigator import Navigator


class StatsDialog:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._months_back = navigator, 0
        events.choice("month", lambda back: self._show_month(self._months_back + int(back)))

    def show(self) -> None:
        stats = stats_of(self._navigator.session.store.latest(), today())
        figures = {
            "days played": stats.days_played,
            "days in a row": stats.streak,
            "best streak": stats.best_streak,
            "stars": stats.stars,
        }
        dom.get("stats-figures").replaceChildren(
            *(dom.make("p", "", dom.make("b", "", f"{n:,}"), name) for name, n in figures.items())
        )
        rows = (_grade_row(grade, stats.times.get(grade)) for grade in GRADES)
        dom.get("grade-rows").replaceChildren(*rows)
        self._show_month(0)
        dom.get("stats-dialog").showModal()

    def _show_month(self, months_back: int) -> None:
        self._months_back, progress = months_back, self._navigator.session.store.progress
        title, blanks, days = calendar.month(today(), months_back, progress)
        dom.write("month-title", title)
        dom.enable("next-month", months_back)
        buttons = [_day_button(day, number, title) for number, day in enumerate(days, 1)]
        buttons[0].style.gridColumnStart = blanks + 1
        dom.get("days").replaceChildren(*buttons)


def grade_dots(grade: int) -> dom.Element:
    dots = (dom.make("i", "lit" if each <= grade else "") for each in GRADES)
    return dom.make("span", "grade-dots", *dots, role="img", aria_label=f"grade {grade}")


def _grade_row(grade: int, times: GradeTimes | None) -> dom.Element:
    cells = (str(times.wins), clock(times.best), clock(times.usual)) if times else ("0", "–", "–")
    heading = dom.make("th", "", grade_dots(grade), scope="row")
    return dom.make("tr", "", heading, *(dom.make("td", "", text) for text in cells))


def _day_button(day: calendar.Day, number: int, month: str) -> dom.Element:
    stars = day.result.stars if day.result else 0
    return dom.make(
        "button",
        "day won" if stars else "day",
        str(number),
        dom.make("small", "", "★" * stars),
        data_action="day",
        data_value=day.date,
        aria_label=f"{number} {month}, {plural(stars, 'star') if stars else 'not yet won'}",
        aria_disabled=str(not day.is_open).lower(),
        aria_current="date" if day.date == today() else "false",
    )
