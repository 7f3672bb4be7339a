"""QR codes, as rows of modules in which 1 is dark."""

import re

from everyway.picture.marks import Fill

Code = tuple[bytes, ...]

LONGEST_TEXT = 858  # characters in 97 modules, the most that any layout has room for

_DARK_RUN = re.compile(b"\1+")


def qr_code(text: str) -> Code:
    from segno.encoder import encode  # here, since the worker needs it and the page does not

    # Any mask makes a valid code, and scoring all eight would take most of a class set's time.
    code = encode(text, micro=False, mask=2)  # type: ignore[no-untyped-call]
    return tuple(map(bytes, code.matrix))


def qr_mark(code: Code) -> Fill:
    """One unit to a module. A single outline leaves no seams between them."""
    runs = (
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(code)
        for run in _DARK_RUN.finditer(row)
    )
    return Fill("".join(runs), "#000")
