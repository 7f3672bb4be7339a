"""A daily puzzle's win screen: the time taken, the days won, and when the next puzzle is due."""

import asyncio

from js import Date

from everyway.app.play import daily_results, win_text
from everyway.app.play.session import Session
from everyway.web import dom

_MINUTES_IN_A_DAY = 24 * 60


def show_daily_win(session: Session) -> None:
    """Show a won daily puzzle's score, the days won in a row, and which days that week were won.

    For any other game, clear that part of the win screen.
    """
    day, result, progress = session.day, session.result, session.store.progress
    if not (day and result):
        dom.write("win-daily", "")
        dom.write("win-next", "")
        return
    days = len(progress.streak(session.today()))
    streak = _figure(f"{'day' if days == 1 else 'days'} in a row", dom.icon("flame"), str(days))
    streak.dataset.testid, streak.dataset.value = "streak", days
    figures = [_figure(caption, value) for value, caption in win_text.figures(result)]
    if result.seconds is not None:
        figures[0].lastChild.data = daily_results.against_best(day, result, progress)
    week = map(_week_day, daily_results.week_of(day, progress))
    dom.get("win-daily").replaceChildren(
        dom.make("div", "figures", *figures, streak),
        dom.make("ol", "week", *week, aria_label="This week"),
    )


async def count_down_to_next_daily(session: Session) -> None:
    while session.day and session.result:
        now, today = Date.new(), session.today()
        minutes = _MINUTES_IN_A_DAY - 60 * now.getHours() - now.getMinutes()
        if today in daily_results.won_dailies(session.store.progress):
            dom.write("win-next", daily_results.next_daily_in_words(today, minutes))
        else:
            dom.write("win-next", "Today’s puzzle is waiting for you.")
        await asyncio.sleep(60 - now.getSeconds())


def _figure(caption: str, *value: dom.Element | str) -> dom.Element:
    return dom.make("p", "", dom.make("b", "", *value), caption)


def _week_day(day: daily_results.WeekDay) -> dom.Element:
    return dom.make(
        "li",
        "done" if day.is_won else "",
        dom.icon("tick"),
        dom.make("span", "", day.name[0], aria_hidden="true"),
        dom.make("span", "unseen", f"{day.name}: {'won' if day.is_won else 'not won'}"),
        aria_current="date" if day.is_this_one else "false",
    )
