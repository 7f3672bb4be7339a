import json

import pytest

RING = "#v=1&size=2x2&loops=1"


def test_the_right_answer_exits_0(everyway, tmp_path):
    (file := tmp_path / "routes").write_text("RD\r\nDR\r\n", encoding="utf-16")
    assert everyway("check", RING, file).status == 0
    assert everyway("check", RING, "-", "--via=1,0", stdin="RD").status == 0


@pytest.mark.parametrize("answer", ["", "RD", "RD\nDR\nRD", "RD\nDR\nR"])
def test_any_other_exits_1(everyway, answer):
    assert everyway("check", RING, "-", stdin=answer).status == 1


def test_the_json(everyway):
    run = everyway("check", RING, "-", "--json", stdin="RD\n\n(0,0) (1,0) (1,1)\nRL")
    assert json.loads(run.out) == {
        "valid": 1,
        "repeated": 1,
        "invalid": [{"line": 4, "reason": "Step 2 of the route visits cell 0,0 a second time."}],
        "missing": "1",
        "exact": True,
        "first_missing": ["DR"],
        "assumed": [],
    }


def test_cells_may_be_named_row_first(everyway):
    flags = "check", RING, "-", "--via=1,0"
    assert everyway(*flags, stdin="0,0 0,1 1,1").status == 1
    assert everyway(*flags, "--cells=row-column", stdin="0,0 0,1 1,1").status == 0
