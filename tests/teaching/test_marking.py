import csv
import textwrap
from urllib.parse import quote

import pytest

import everyway
from everyway.app.teaching import mark_hand_ins as module
from everyway.app.teaching.hand_in_pictures import draw_attempt
from everyway.app.teaching.hand_ins import Attempt
from everyway.app.teaching.mark_hand_ins import mark_hand_ins
from everyway.app.teaching.mark_tables import tables, to_csv
from everyway.app.teaching.recognise_paste import summarise_paste
from everyway.drawing.palette import LIGHT
from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Link, Pack, format_link, pack_link
from everyway.maze import MazeError, finish
from everyway.maze.work import relay
from everyway.puzzles.doors_puzzle import openable_walls
from everyway.puzzles.recipe import PuzzleRecipe
from tests.teaching.pupils import ROOM, TASK, handed_in, solutions, through_a_wall

ALL = solutions(TASK)
FIRST = finish(make_maze(TASK.source))
ANA = handed_in("Ana", ALL)


def marked(*lines):
    return finish(mark_hand_ins("\n".join(lines)))


def rows(*lines):
    return list(csv.DictReader(to_csv(marked(*lines)).removeprefix("\ufeff").splitlines()))


@pytest.mark.parametrize(
    ("attempt", "verdict", "captions"),
    [
        (ALL[0], "solved", ["steps"] * 3),
        (ALL[0]._replace(revealed=True), "revealed", ["steps"] * 3),
        (Attempt(ALL[0].finds[:1] * 3), "tried", ["steps"]),
        (Attempt(trail=ALL[0].finds[0][:3]), "tried", ["Stopped after 2 steps"]),
        (Attempt(hints=1, trail=(99,)), "tried", ["Nothing drawn"]),
        (through_a_wall(FIRST), "invalid", ["into a wall"]),
        (Attempt((*ALL[0].finds, (0, 15))), "invalid", ["into a wall", *["steps"] * 3]),
        (Attempt(((), (-1, 0), (0, 10**30))), "invalid", ["not begin", "not begin", "into a wall"]),
    ],
)
def test_each_find_is_replayed_and_can_be_drawn(attempt, verdict, captions):
    (pupil,) = marked(handed_in("Ana", [attempt])).marked
    assert [score.verdict for score in pupil.scores] == [verdict, ""]
    assert pupil.solved == (verdict in ("solved", "revealed"))
    drawn = [caption for _, caption in draw_attempt(FIRST, pupil.scores[0], LIGHT)]
    assert all(part in caption for part, caption in zip(captions, drawn, strict=True))


def test_a_route_must_obey_the_rules():
    lax = next(everyway.routes(ROOM.with_rules(via=[], steps=())))
    (row,) = rows(handed_in("Ana", [ALL[0], Attempt((lax,))]))
    assert (row["solved"], row["total"], row["maze 2"]) == ("1", "2", "invalid")
    assert row["note"] == "maze 2: The route misses cell 0,2, which it must visit."


def test_wrong_doors_are_counted():
    task = Link(PuzzleRecipe("doors", grade=1))
    maze, (right,) = finish(make_maze(task.source)), solutions(task)[0].finds
    wrong = next(wall for wall in openable_walls(maze) if wall != right)
    attempts = Attempt((wrong, right)), Attempt((wrong,)), Attempt(((0, 99),))
    scores = [
        each.scores[0] for each in marked(*(handed_in("A", [e], task) for e in attempts)).marked
    ]
    assert [score.verdict for score in scores] == ["solved", "tried", "invalid"]
    assert scores[0].words == "Solved · 0:00 · no hints · 1 wrong door"
    assert [len(list(draw_attempt(maze, score, LIGHT))) for score in scores] == [2, 1, 1]


def test_the_marks_have_a_column_of_wrong_doors():
    doors = [PuzzleRecipe("doors", grade=1, seed=seed) for seed in "ab"]
    task = pack_link(Pack("Doors", tuple(doors)))
    right, guessed = solutions(task), []
    for source, attempt in zip(doors, right, strict=True):
        walls = openable_walls(finish(make_maze(source)))
        wrong = next(wall for wall in walls if wall not in attempt.finds)
        guessed.append(Attempt((wrong, *attempt.finds)))
    ana, ben = handed_in("Ana", guessed, task), handed_in("Ben", right, task)
    found = [(row["solved"], row["wrong doors"]) for row in rows(ana, ben, ben[:-20])]
    assert found == [("2", "2"), ("2", "0"), ("", "")]
    assert [tables(marked(each))[0].has_wrong_doors for each in (ana, ben)] == [True, False]


@pytest.mark.parametrize(
    "text",
    [
        f"Dear Ms B,\r\nhere it is: {ANA}.\r\nThanks\r\nAna",
        f"[10:02] Ana: <{ANA}>!",
        f"[{ANA}]({ANA})",
        f"“{ANA}”, she said",
        f'<a href="{ANA.replace("&", "&amp;")}">mine</a>',
        f"https://scanner.example/?url={quote(ANA, safe='')}&data=05",
        "\n".join(f"> {line}" for line in textwrap.wrap(ANA, 72, break_on_hyphens=False)),
        "\n".join([*(ANA[at : at + 60] for at in range(0, len(ANA), 60)), "Thanks", "Ana"]),
        ANA.replace(ANA[ANA.index("&check") :][:13], ""),  # as the address bar has it
    ],
    ids=lambda text: text[:8],
)
def test_a_hand_in_is_found_as_mail_and_chat_leave_it(text):
    marks = marked(text)
    assert [(each.hand_in.name, each.solved) for each in marks.marked] == [("Ana", 2)]
    assert (summarise_paste(text).words, marks.problems) == ("1 hand-in to mark", [])


def test_a_link_cut_or_changed_anywhere_is_named_and_the_rest_are_marked():
    start, end = ANA.index("check=") + 1, len(ANA.removesuffix("&v=2"))
    cut = [ANA[:at] for at in range(start, end)]
    changed = [ANA[:at] + "XY"[ANA[at] == "X"] + ANA[at + 1 :] for at in range(start + 5, end)]
    marks = marked(*cut, *changed, handed_in("Ben", []))
    assert [each.hand_in.name for each in marks.marked] == ["Ben"]
    lines = [int(problem.split()[1].strip(":,")) for problem in marks.problems]
    assert lines == list(range(1, len(cut + changed) + 1))
    assert marked(ANA[:-9]).problems[0].startswith("Line 1, from “Ana”: This link was cut short")


def test_the_teachers_own_pack_link_among_the_hand_ins_is_no_error():
    marks = marked(ANA, f"> Please do these: https://example.org/{format_link(TASK, checked=True)}")
    assert (len(marks.marked), marks.problems, marks.unmarked) == (1, [], ())
    assert marks.remark.startswith("Line 2: This is the link that set the work")


def test_other_links_and_impossible_mazes_are_named():
    impossible = Link(Recipe(size=(2, 2), routes=9))
    marks = marked(
        format_link(Link(Recipe(seed="other"))),
        ANA,
        handed_in("Cy", [Attempt(hints=1)], impossible),
    )
    assert len(marks.marked) == 1
    assert marks.problems[0] == "Line 1: This link opens mazes, and is not a hand-in."
    assert marks.problems[1].startswith("Line 3, from “Cy”: One of its mazes cannot be marked.")


def test_tables_go_by_pack_and_name_and_show_repeats():
    easier = pack_link(Pack("Week 1", (ROOM,)))
    singles = [handed_in("Di", [], Link(Recipe(seed=seed))) for seed in "ab"]
    names = handed_in("Zed", ALL[:1]), handed_in("ana", []), ANA, handed_in("Émile", []), ANA
    found = tables(marked(*names, handed_in("Cy", [], easier), *singles))
    assert [table.title for table in found] == [
        "Week 1",
        "Week 1 (another pack, 2)",
        "Single mazes",
    ]
    assert [(row.marked.hand_in.name, row.repeat) for row in found[0].rows] == [
        ("ana", "1 of 3 from this name"),
        ("Ana", "2 of 3 from this name"),
        ("Ana", "3 of 3 from this name, the same as line 3"),
        ("Émile", ""),
        ("Zed", ""),
    ]
    assert found[0].solved_by == [3, 2]


def test_names_stay_text_in_a_spreadsheet():
    names = ["=1+1", "+1", "-1", "@A1", "a; =1", '"B", <b>', "Zoë 李 Ann-Marie"]
    task = pack_link(Pack("=A1", (ROOM,)))
    lines = [handed_in(name, [], task) for name in names]
    assert to_csv(marked(*lines)).encode().startswith(b"\xef\xbb\xbfpack,name,solved,total,")
    safe = ["'=1+1", "'+1", "'-1", "'@A1", "a;' =1", *names[-2:]]
    assert [(row["pack"], row["name"]) for row in rows(*lines)] == [("'=A1", name) for name in safe]


def test_300_hand_ins_of_50_mazes_make_each_maze_once_and_show_progress(monkeypatch):
    task = pack_link(Pack("", tuple(Recipe(size=(3, 3), routes=2, seed=f"{n}") for n in range(50))))
    attempts, made, news = solutions(task), [], []
    text = "\n".join(handed_in(f"Pupil {n}", attempts[: n % 51], task) for n in range(300))
    monkeypatch.setattr(
        module, "make_maze", lambda source: made.append(source) or make_maze(source)
    )
    marks = finish(relay(mark_hand_ins(text), news.append))
    assert made == list(task.pack.sources)
    assert [each.solved for each in marks.marked] == [n % 51 for n in range(300)]
    shares = [share for share in news if share is not None]
    assert (shares == sorted(shares), len(shares) > 50, shares[-1]) == (True, True, 1)


def test_input_past_a_limit_is_refused_before_any_maze_is_made(monkeypatch):
    def tried(*recipes):
        return handed_in("A", [Attempt(hints=1)] * len(recipes), pack_link(Pack("", recipes)))

    monkeypatch.setattr(module, "make_maze", None)
    many = [tried(*(Recipe(size=(2, 2), seed=f"{n} {m}") for m in range(50))) for n in range(11)]
    huge = tried(*(Recipe(size=(500, 500), seed=seed) for seed in "abcde"))
    for lines, limit in [([ANA] * 1001, "1,000"), (many, "500 different"), ([huge], "1,100,000")]:
        with pytest.raises(MazeError, match=limit):
            marked(*lines)
    monkeypatch.setattr(module, "MAX_MARKED_STEPS", 20)
    with pytest.raises(MazeError, match="20 steps"):
        marked(ANA)
