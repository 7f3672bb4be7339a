"""Every example in a docstring is true."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

import everyway

PACKAGE = Path(everyway.__file__).parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if re.search(r"^ *>>> ", path.read_text(encoding="utf-8"), re.M)
]


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_the_examples_in_docstrings(name):
    failed, tried = doctest.testmod(import_module(name), extraglobs={"read": everyway.read})
    assert tried > failed == 0
