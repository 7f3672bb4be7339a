"""Remove what gets copied along with a maze: code fences, quotes, frames and row numbers.

These are blanked rather than cut out, so that messages give the right line numbers.
"""

import re

from everyway.maze.limits import MAX_CELLS

_COLOUR = re.compile(r"\x1b\[[\d;]{0,40}[mK]")
_FENCE = re.compile(r"^[ \t>]*+(?:```|~~~)[`~]*+[\w+#-]*+[ \t]*+$", re.MULTILINE)
_LONG_QUOTES = ("`", "~~~", '"""', "'''", 'R"(')
_OPENING_QUOTES = re.compile(r"""^[^\n=]{0,80}=[ \t]*+\w?(?:\"\"\"|'''|`|"\()\\?""", re.MULTILINE)
_CLOSING_QUOTES = re.compile(r"""(?:\"\"\"|'''|`|^\)")[\w.();,]{0,40}$""", re.MULTILINE)
_ESCAPED_LINES = re.compile(r"""(["'])((?:[^"'\\\n]*+(?:\\r)?\\n){2,}+[^"'\\\n]*+)\1""")
_CONTINUED = re.compile(r'"((?:[^"\n]*+(?<=\\)\n){3,}+[^"\n]*+)"')  # as C continues a string
_ROW_STRING = re.compile(r"""(?:[\w ]{1,40}=)?\s*+(?:[-+] )?(["'])(.*?)(?:\\n)?\1[ ,;+\\]{0,4}""")
_LINE_SIGNS = (">", "//", ";;")  # of a quoted mail or a comment; # and * may be walls
_ROW_NUMBER = re.compile(
    r"""\ *+(?:row\ ?)?(\d{1,4})
    (?: :\  (?!\S\ ?:) | \ ?\|(?!.*\|) | [ \t](?=\ *+[^\s,;|:]{3,}+$)
    | (?<=^[ \d]{6})(?:\t|$) )  # as cat -n writes it""",
    re.IGNORECASE | re.VERBOSE,
)
_ROW_BREAK = re.compile(r";|(?<!S)/|/(?![FG])")  # but not the mark S/F
_SHORT_ROW = re.compile(r"(?!\d[.,]0+$)[0-3#.*XSEGF, ]{2,}+", re.IGNORECASE)  # but not a float
_POINTER = re.compile(
    r"(?P<start>^ *+start ?-++>)|<-++ ?(?:end|exit|finish|goal)\s*$", re.IGNORECASE
)
_FEWEST_NUMBERED = 3
_FRAME = re.compile(
    r"""^\ *+[+┌╔][-─═]{3,}+[+┐╗]\ *+\n
    ((?:\ *+[|│║][^-_|─-╿\n]*+[|│║]\ *+\n){3,}+)
    \ *+[+└╚][-─═]{3,}+[+┘╝]\ *+$""",
    re.MULTILINE | re.VERBOSE,
)
_FRAME_SIDES = str.maketrans("|│║", "   ")


def strip_wrappers(text: str) -> list[str]:
    """Return the lines of `text` without colour codes, code fences, quotes, frames or row numbers.

    Blanks at the ends of lines are kept, as they may be cells of the maze.
    """
    text = _COLOUR.sub("", text)
    if any(quotes in text for quotes in _LONG_QUOTES):
        text = _CLOSING_QUOTES.sub("", _OPENING_QUOTES.sub("", _FENCE.sub("", text)))
    text = _FRAME.sub(_inside_frame, _split_single_line(_unescaped(text)))
    lines = text.split("\n")
    if "->" in text and "|" not in text:
        lines = _without_pointers(lines)
    return _without_row_numbers(_without_line_signs(lines))


def unquoted(line: str) -> str:
    """Remove the quotes round a row that was written as a string in a program."""
    string = _ROW_STRING.fullmatch(line) if len(line) < MAX_CELLS else None
    return string[2] if string else line


def _unescaped(text: str) -> str:
    """If the text is mostly one string with escaped line ends, return that string's lines."""
    if "\\\n" in text and (string := _CONTINUED.search(text)):
        return "\n" * text.count("\n", 0, string.start()) + re.sub(
            r"(?:\\n)?\\\n|\\n$", "\n", string[1]
        )
    for string in _ESCAPED_LINES.finditer(text) if "\\n" in text else ():
        if 2 * len(string[0]) > len(text):
            return string[2].replace("\\r", "").replace("\\n", "\n")
    return text


def _split_single_line(text: str) -> str:
    """If the text is one line with `/` or `;` between its rows, put each row on its own line."""
    line = text.strip()
    if "\n" in line:
        return text
    rows = [row.strip() for row in _ROW_BREAK.split(unquoted(line).rstrip(";/"), MAX_CELLS)]
    return "\n".join(rows) if rows[1:] and all(map(_SHORT_ROW.fullmatch, rows)) else text


def _inside_frame(frame: re.Match[str]) -> str:
    """Return a maze's text without the decorative box that was drawn round it.

    `frame` is a match of the box and its contents. If those have no wall symbols, the box may be
    the maze's own outer wall, and so is kept.
    """
    walled = any(wall in frame[1] for wall in "#X1█")
    return "\n" + frame[1].translate(_FRAME_SIDES) if walled else frame[0]


def _without_pointers(lines: list[str]) -> list[str]:
    """Replace `START-->` and `<--END` beside a map with S and G in the gaps that they point at."""
    bare = [_POINTER.sub(lambda pointer: " " * len(pointer[0]), line).rstrip() for line in lines]
    walls = [line for line in bare if line] or [""]
    left, right = len(walls[0]) - len(walls[0].lstrip()), len(walls[0]) - 1
    for at, line in enumerate(lines):
        for pointer in _POINTER.finditer(line):
            x, mark = (left, "S") if pointer["start"] else (right, "G")
            if bare[at][x : x + 1].strip():
                return lines
            bare[at] = bare[at][:x].ljust(x) + mark + bare[at][x + 1 :]
    return bare if any(map(_POINTER.search, lines)) else lines


def _without_line_signs(lines: list[str]) -> list[str]:
    for sign in _LINE_SIGNS:
        if all(line.split(None, 1)[0] == sign for line in lines if line.strip()):
            return [line.replace(sign, " " * len(sign), 1).rstrip() for line in lines]
    return lines


def _without_row_numbers(lines: list[str]) -> list[str]:
    """Blank out row numbers such as `3:`, and any line of column numbers above them."""
    labels = {
        at: match
        for at, match in enumerate(map(_ROW_NUMBER.match, map(str.rstrip, lines)))
        if match
    }
    numbers = [int(label[1]) for label in labels.values()]
    counted = any(numbers == [*range(first, first + len(numbers))] for first in (0, 1))
    if len(numbers) < _FEWEST_NUMBERED or not counted:
        return lines
    for at, label in labels.items():
        lines[at] = " " * label.end() + lines[at][label.end() :]
    above = min(labels) - 1
    if above >= 0 and lines[above].replace(" ", "").startswith(("012", "123")):
        lines[above] = ""
    return lines
