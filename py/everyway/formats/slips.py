"""Slips of the hand. This stands in for difflib, which is too large for the first download."""

from collections.abc import Iterable

_SHORTEST = 3  # letters; a shorter word is one slip away from too many others


def meant_by(word: str, known: Iterable[str]) -> str | None:
    """The first known word from which `word` differs only in case, or else by one slip."""
    word = word.strip().lower()
    near = [each for each in known if each == word or _one_slip_apart(word, each)]
    return word if word in near else next(iter(near), None)


def _one_slip_apart(word: str, known: str) -> bool:
    """Whether a letter was changed, added or dropped, or two neighbours were exchanged."""
    if len(known) < _SHORTEST:
        return False
    while word and word[0] == known[:1]:
        word, known = word[1:], known[1:]
    exchanged = word[1:2] + word[:1] + word[2:]
    return known in (word[1:], exchanged) or known[1:] in (word, word[1:])
