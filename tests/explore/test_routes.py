from itertools import islice

import pytest

from everyway import routes
from everyway.explore import routes as exploring
from everyway.maze import finish
from tests.mazes import open_maze

MAZE = open_maze("square", 4, 4)
ROUTES = list(routes(MAZE))


def test_routes_are_fetched_by_number_in_any_order(monkeypatch):
    monkeypatch.setattr(exploring, "_CELLS_REMEMBERED", 50)
    for number in (5, 100, 99, 3, 184):
        assert finish(exploring.fetching(MAZE, number)) == ROUTES[number - 1]
    assert finish(exploring.fetching(MAZE, 185)) is None


def test_a_dropped_job_does_not_spoil_the_next():
    job = exploring.fetching(MAZE, 150)
    list(islice(job, 20))
    job.close()
    assert list(filter(None, exploring.streaming(MAZE, 200))) == ROUTES


def test_only_the_first_routes_have_numbers(monkeypatch):
    monkeypatch.setattr(exploring, "MOST_NUMBERED", 100)
    *_, findings = (n for n in exploring.investigating(MAZE, 10) if not isinstance(n, float))
    assert findings.count.value == sum(findings.lengths.values()) == 184
    assert finish(exploring.numbering(MAZE, ROUTES[99])) == 100
    assert finish(exploring.numbering(MAZE, ROUTES[100])) is None


def test_sampling_works_without_an_earlier_survey():
    maze = open_maze("hex", 3, 2)
    assert finish(exploring.sampling(maze, 10)) in set(routes(maze))


@pytest.mark.parametrize("lengths", [{4: 1}, dict.fromkeys(range(10, 200, 2), 3), {3: 1, 90: 2}])
def test_a_histogram_loses_no_route(lengths):
    bars = exploring.histogram(lengths, 24)
    assert len(bars) <= 24
    assert sum(count for _, count in bars) == sum(lengths.values())


def test_even_lengths_leave_no_gaps():
    assert [count for _, count in exploring.histogram({4: 1, 6: 2, 8: 3}, 24)] == [1, 2, 3]
