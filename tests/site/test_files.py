import pytest

from everyway.maze import MazeError
from everyway.site.files import RECORD, digest, fingerprint, read_folder, write_folder

OLD = {"app-1/code": b"old", "index.html": b"old page"}
NEW = {"app-2/code": b"new", "index.html": b"new page"}


def test_a_build_replaces_the_last_one_whole(tmp_path):
    write_folder(tmp_path, OLD)
    write_folder(tmp_path, NEW)
    assert read_folder(tmp_path) == NEW
    assert not (tmp_path / "app-1").exists()


def test_other_peoples_files_stay(tmp_path):
    write_folder(tmp_path, OLD)
    theirs = {"CNAME": b"mazes", "app-1/notes": b"mine", "app-1/code": b"edited since"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    write_folder(tmp_path, NEW)
    assert read_folder(tmp_path) == NEW | theirs


@pytest.mark.parametrize("earlier", [{}, OLD])
def test_a_file_in_the_way_stops_the_build_before_it_changes_anything(tmp_path, earlier):
    write_folder(tmp_path, earlier)
    (tmp_path / "index.html").write_bytes(b"my home page")
    before = read_folder(tmp_path)
    with pytest.raises(MazeError, match=r"index\.html is not as Everyway wrote it"):
        write_folder(tmp_path, NEW)
    assert read_folder(tmp_path) == before


def test_an_optional_file_gives_way_to_theirs(tmp_path):
    (tmp_path / "404.html").write_bytes(b"mine")
    for files in OLD, NEW:
        write_folder(tmp_path, files | {"404.html": b"ours"}, optional=["404.html"])
        assert read_folder(tmp_path) == files | {"404.html": b"mine"}


def test_the_same_build_may_go_over_a_copy_that_lost_its_record(tmp_path):
    write_folder(tmp_path, OLD)
    (tmp_path / RECORD).unlink()
    write_folder(tmp_path, OLD)
    write_folder(tmp_path, NEW)
    assert read_folder(tmp_path) == NEW


def test_the_record_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "outside").write_bytes(b"kept")
    (tmp_path / "site" / RECORD).write_text(f"{digest(b'kept')} ../outside\n")
    write_folder(tmp_path / "site", NEW)
    assert (tmp_path / "outside").exists()


def test_a_fingerprint_follows_names_and_contents_but_not_order():
    assert fingerprint({"a": b"1", "b": b"2"}) == fingerprint({"b": b"2", "a": b"1"})
    assert len({fingerprint(files) for files in [{"a": b"1"}, {"a": b"2"}, {"b": b"1"}]}) == 3
