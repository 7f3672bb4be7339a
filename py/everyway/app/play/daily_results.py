"""Compares a daily puzzle's win with the player's others, and says when the next one arrives."""

from datetime import date, timedelta
from typing import NamedTuple

from everyway.app.play.messages import clock
from everyway.app.play.progress import Progress
from everyway.app.play.saved_game import Result
from everyway.levels.daily import daily_number, day_key, day_of_key, weekday_of


class WeekDay(NamedTuple):
    name: str
    is_won: bool
    is_this_one: bool


def won_dailies(progress: Progress) -> dict[str, Result]:
    """Map the date of each daily puzzle that the player has won, even late, to its score."""
    late = {day: result for key, result in progress.levels.items() if (day := day_of_key(key))}
    return late | {day: result for day, result in progress.days.items() if day_of_key(day_key(day))}


def fair_time(result: Result) -> int | None:
    """Return the seconds that a win took, or None if untimed or the answer had been shown."""
    return None if result.revealed else result.seconds


def against_best(day: str, result: Result, progress: Progress) -> str:
    """Return a caption that compares a daily puzzle's time with others on the same weekday.

    `result` is the win on the date `day`, and `progress` holds the other wins. Examples are "your
    best Friday" and "best Friday: 1:12".
    """
    weekday, seconds = weekday_of(day), fair_time(result)
    others = [
        time
        for other, won in won_dailies(progress).items()
        if other != day and weekday_of(other) == weekday and (time := fair_time(won)) is not None
    ]
    if seconds is not None and not others:
        return f"your first {weekday}"
    if seconds is not None and seconds <= min(others):
        return f"your best {weekday}"
    return f"best {weekday}: {clock(min(others))}" if others else "your time"


def week_of(day: str, progress: Progress) -> list[WeekDay]:
    """Return Monday to Sunday of the week of `day`, each with whether its puzzle was won."""
    when, won = date.fromisoformat(day), won_dailies(progress)
    days = [(when + timedelta(count - when.weekday())).isoformat() for count in range(7)]
    return [WeekDay(weekday_of(each), each in won, each == day) for each in days]


def next_daily_in_words(today: str, minutes_to_midnight: int) -> str:
    """Return when the next daily puzzle comes out, such as "No. 9 arrives in 7 h 20 min"."""
    number = daily_number((date.fromisoformat(today) + timedelta(1)).isoformat())
    hours, minutes = divmod(minutes_to_midnight, 60)
    wait = f"{hours} h {minutes} min" if hours else f"{max(minutes, 1)} min"
    return f"No. {number} arrives in {wait}" if number else f"The next one arrives in {wait}"
