import pytest

from everyway.app.printing.state import book_link
from everyway.app.teaching.draft_store import DraftStore
from everyway.app.teaching.pack_draft import EVERY_WAY, PackDraft, fresh_sources
from everyway.app.teaching.recognise_paste import summarise_paste
from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Link, format_link
from everyway.maze import MazeError, finish
from tests.teaching.pupils import ROOM, TASK

A, B, C = (Recipe(seed=seed) for seed in "abc")


class Storage(dict):
    read = dict.get
    write = dict.__setitem__


class FullStorage(Storage):
    def write(self, key, text):
        raise OSError


def test_mazes_are_added_once_moved_and_removed():
    draft = PackDraft().plus([A, B, A]).plus([C, B])
    assert draft.sources == (A, B, C)
    assert draft.moved(C, -1).sources == draft.moved(B, 1).sources == (A, C, B)
    assert draft.moved(A, -1) == draft.moved(C, 1) == draft.moved(ROOM, 1) == draft
    assert draft.without(B).link.pack.sources == (A, C)
    with pytest.raises(MazeError, match="50 mazes at most, and that would make 51"):
        draft.plus(fresh_sources("gems", 48, 1, 1, ""))


@pytest.mark.parametrize(
    ("count", "easiest", "hardest", "grades"),
    [(10, 1, 3, "1111222333"), (3, 5, 1, "135"), (1, 2, 4, "2"), (2, 4, 4, "44")],
)
def test_fresh_puzzles_differ_and_rise_through_the_grades(count, easiest, hardest, grades):
    draft = PackDraft().plus(fresh_sources("bends", count, easiest, hardest, "s"))
    assert "".join(str(source.grade) for source in draft.sources) == grades


def test_fresh_plain_mazes_can_be_made():
    sizes = [finish(make_maze(source)).columns for source in fresh_sources(EVERY_WAY, 5, 1, 5, "s")]
    assert sizes == [5, 6, 8, 10, 12]
    with pytest.raises(MazeError, match="1 to 50"):
        fresh_sources("gems", 0, 1, 1, "s")


@pytest.mark.parametrize("draft", [PackDraft("#1 ü", (A, ROOM), False), PackDraft("#1", (), False)])
def test_a_draft_reaches_another_tab(draft):
    storage = Storage()
    other = DraftStore(storage)
    DraftStore(storage).save(draft)
    assert other.latest() == draft


def test_a_draft_stays_in_memory_where_storage_fails():
    store = DraftStore(FullStorage(pack="#v=2&pack=nonsense"))
    assert store.latest() == PackDraft()
    store.save(PackDraft("", (A,)))
    assert (store.latest().sources, store.is_saved) == ((A,), False)


def test_pasted_links_make_a_pack_and_a_bad_one_is_named():
    a, b = (f"https://example.org/{format_link(Link(each), checked=True)}" for each in (A, B))
    text = f"Try {a}, then ({b}).\n#v=1&size=0x0\n{format_link(TASK)}\n#v=1&sede=c"
    _, draft, problems = summarise_paste(f"{text}\nhttps://example.org/#seed=b")
    assert draft.sources == (A, B, *TASK.pack.sources, Recipe())
    assert problems.startswith("Line 2 is left out. ")
    assert "Line 4: The link's key “sede”" in problems
    assert not any(map(summarise_paste, (a, f"{a}\n{a}", "#size=3\n#seed=1\n#S.G#")))
    with pytest.raises(MazeError, match="Line 1 is left out"):
        summarise_paste("#v=9\n#v=8")


def test_a_whole_pack_brings_its_title_and_stays_a_test():
    test = PackDraft("Week 1", (Recipe(seed="a"),), reveal=False)
    assert PackDraft().plus_pack(test) == test
    assert PackDraft("Mine").plus_pack(test).title == "Mine"
    assert not book_link(test.link).reveal


def test_a_draft_is_taken_in_from_the_sites_old_folder():
    draft = PackDraft("Week 1", (Recipe(seed="a"),))
    assert DraftStore(Storage({"/old/:pack": format_link(draft.link)})).latest() == draft
