"""A count of routes as a panel's headline, and in its `data-` attributes once it is settled."""

from everyway.formats.spelling import all_digits, big_number
from everyway.solver.counting import Count
from everyway.web import dom


def show(element_id: str, count: Count) -> str:
    """Gives the short form that is on show."""
    element, short = dom.get(element_id), big_number(count.value, round_down=not count.exact)
    element.replaceChildren(*raised(short))
    element.classList.toggle("long", len(short) > 8 or not count.exact)
    dom.write(f"{element_id}-prefix", "" if count.exact else "at least")
    return short


def publish(element_id: str, count: Count) -> None:
    data = dom.get(element_id).dataset
    data.value, data.exact = all_digits(count.value), str(count.exact).lower()


def withdraw(element_id: str) -> None:
    for name in ("value", "exact"):
        dom.get(element_id).removeAttribute(f"data-{name}")


def raised(number: str) -> list[dom.Element | str]:
    """2.4 × 10^37 with a real exponent, which a screen reader still hears as one."""
    base, _, exponent = number.partition("^")
    if not exponent:
        return [base]
    return [base, dom.make("span", "unseen", "^"), dom.make("sup", "", exponent)]
