import json
from pathlib import Path

GOLDEN = json.loads((Path(__file__).parents[1] / "puzzles/golden.json").read_text("utf-8"))


def test_seeds_give_the_same_puzzles_in_pyodide(visit):
    """Runs in the page's own interpreter, once making one puzzle has loaded the code."""
    page = visit("#v=2&puzzle=gems&size=4x4&grade=1&seed=a")
    program = f"""
import js
from everyway.maze import finish
from everyway.puzzles.compact_encoding import encode
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.puzzles.making.generate import generate_puzzle
recipes = [PuzzleRecipe(**fields) for fields in {[case["recipe"] for case in GOLDEN]!r}]
puzzles = [finish(generate_puzzle(recipe)) for recipe in recipes]
js.document.body.dataset.codes = " ".join(f"{{encode(puzzle):x}}" for puzzle in puzzles)
"""
    page.add_script_tag(content=program, type="py")
    codes = page.locator("body[data-codes]").get_attribute("data-codes")
    assert codes.split() == [case["code"] for case in GOLDEN]
