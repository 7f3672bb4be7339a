"""Puts a count of routes into words for the top of a panel, saying whether it is exact."""

from typing import NamedTuple

from everyway.maze.spelling import all_digits, big_number, spell_about, spell_range
from everyway.solver.counting.count import Count

_LEAST_CALLED_EXACT = 100  # nobody doubts a smaller number


class Headline(NamedTuple):
    """A route count split up for display, as in "about" + "1,800" + "routes"."""

    prefix: str
    number: str
    words: str
    detail: str = ""  # a line for underneath
    digits: str = ""  # all of an exact number that had to be rounded


def headline(count: Count, *, is_settled: bool = True) -> Headline:
    """Return a route count as text, in parts: a prefix such as "at least", the number, a noun.

    Pass `is_settled` as false while the solver is still counting. A count of 0 then shows as "…".

    >>> headline(Count(1256, exact=True))[:3]
    ('', '1,256', 'routes, exactly')
    """
    noun = "route" if count.value == 1 else "routes"
    number = big_number(count.value, round_down=not count.exact)
    if count.exact and "^" in number:
        return Headline("", number, noun, digits=f"Exactly {_grouped(count.value)}")
    if count.exact:
        return Headline("", number, noun + ", exactly" * (count.value >= _LEAST_CALLED_EXACT))
    if count.sampled and (estimate := count.estimate):
        prefix, _, about = spell_about(*estimate).partition(" ")
        between = spell_range(estimate.low, estimate.high)
        detail = f"An estimate: {between}. At least {number} for certain."
        return Headline(prefix, about, "routes", detail)
    if count.value:
        return Headline("at least", number, noun)
    return Headline("", "", "No route found so far") if is_settled else Headline("", "…", "")


def _grouped(number: int) -> str:
    """Return `number` with commas, even if it has more digits than Python will format."""
    digits = all_digits(number)
    return ",".join(digits[max(0, end - 3) : end] for end in range(len(digits), 0, -3)[::-1])
