"""The stylesheets use nothing newer than Safari 16.4, the oldest browser that the loader admits."""

import re

import pytest

from everyway.site.sources import SOURCES

STYLESHEETS = sorted((SOURCES / "static").rglob("*.css"))
TOO_NEW = {
    "light-dark(): give the variable a dark value in style.css": r"light-dark\(",
    "nested rules: write each selector in full": r"(^|[{};])\s*[^\s@{};][^{};]*\{[^{}]*\{",
    "relative colours: use color-mix()": r"\(from ",
    "popovers and anchors: use <dialog>": r":popover-open|anchor-name|position-area",
    "@scope and @starting-style": r"@scope|@starting-style",
    "round(), mod() and rem()": r"\b(round|mod|rem)\(",
    "user-select without its -webkit- twin": r"\{(?![^}]*-webkit-user-select)[^{}]*user-select",
    "a variable in ::backdrop, which inherits none": r"::backdrop\s*\{[^}]*var\(",
}


def too_new(styles):
    styles = re.sub(r"/\*.*?\*/", "", styles, flags=re.S)
    return [advice for advice, pattern in TOO_NEW.items() if re.search(pattern, styles)]


@pytest.mark.parametrize("path", STYLESHEETS, ids=lambda path: path.name)
def test_the_oldest_safari_understands(path):
    assert too_new(path.read_text("utf-8")) == []


def test_nesting_is_told_from_a_media_query():
    assert too_new("a { top: 0; } @media print { a { top: 0; } b { top: 0; } }") == []
    assert len(too_new("@media print { a { top: 0; b { top: 0; } } }")) == 1
