"""Choose the start and the goals of a maze whose walls have been read."""

from everyway.formats.readers.assumptions import Note, fault
from everyway.formats.readers.data_types import Opening, Options, Plan, Reading
from everyway.formats.readers.sure_or_ask import sure_or_ask
from everyway.maze import BLOCKED, Cell, Maze

# These notes are not worth showing if the user gives that end.
_END_NOTES = "end symbol", "coloured end", "first coloured end", "second coloured end"


def choose_ends(plan: Plan, options: Options) -> Reading:
    """Add a start and goals to the walls in `plan`, and return the finished maze.

    The user's choice in `options` comes first, then symbols in the source, then gaps in the outer
    wall, then corners. If the result is ambiguous, raise an error that asks the user.
    """
    return sure_or_ask(plan, options, lambda each: _with_ends(each, options))


def _with_ends(plan: Plan, options: Options) -> Reading:
    if options.transpose:
        plan = plan.transposed()
    grid = plan.grid
    for symbol, role in options.roles.items():
        if role in ("start", "goal") and not any(each.role == role for each in plan.found):
            raise fault("absent end", symbol=symbol, role=role)
    starts = [grid.cell_at(*options.start)] if options.start else plan.starts
    goals = [grid.cell_at(*goal) for goal in options.goals]
    goals += plan.goals if not goals or "goal" in options.roles.values() else ()
    questions, guesses = [], []
    if len(starts) > 1:
        first, second = map(grid.position, sorted(starts)[:2])
        questions.append(Note("several starts", cell=second, first=first, roles=["start"]))
    given = {"start": options.start, "goal": options.goals}
    assumed = [
        n for n in plan.assumed if not (n.kind in _END_NOTES and given[str(n.facts["role"])])
    ]
    if not (starts and goals):
        free = sorted(
            (gap for gap in plan.openings if {*gap}.isdisjoint([*starts, *goals])), key=min
        )
        ends, reasons = _unmarked_ends(plan, [*starts, *goals], free)
        roles = ["start"] * (not starts) + ["goal"] * (not goals)
        if (
            free
            and "opening" not in reasons
            and _is_walled(plan)
            and plan.open_sides.count(BLOCKED) < len(grid) - 1
        ):
            places = [grid.position(min(gap)) for gap in free]
            questions.append(Note("which opening", roles=roles, places=places))
        elif "opening" not in reasons and any(n.facts.get("symbol") == "2" for n in assumed):
            questions.append(Note("lone two"))
        elif "opening" not in reasons and {*ends} - {0, len(grid) - 1, *starts, *goals}:
            guesses.append(Note("no route", roles=roles))
        for role, marked, end in ("start", starts, 0), ("goal", goals, 1):
            if not marked:
                assumed.append(Note(reasons[end], cell=grid.position(ends[end]), role=role))
        starts, goals = starts or ends[:1], goals or ends[1:]
    target = plan.target
    if target is not None and ({*starts}, {*goals}) != ({*plan.starts}, {*plan.goals}):
        assumed.append(Note("target dropped"))
        target = None
    maze = Maze(
        grid, plan.open_sides, starts[0], tuple(goals), plan.rules, target, jumps=plan.jumps
    )
    return Reading(
        maze,
        plan.form,
        tuple(assumed),
        found=plan.found,
        questions=tuple(questions),
        guesses=tuple(guesses) if starts != goals else (),
    )


def _is_walled(plan: Plan) -> bool:
    """Return whether the maze has an outer wall, so that a gap in it may be a start or a goal."""
    if plan.grid.tiled and BLOCKED not in (plan.open_sides[0], plan.open_sides[-1]):
        return False
    return 2 * sum(map(len, plan.openings)) < sum(plan.grid.size) or len(plan.openings) < 3


def _unmarked_ends(
    plan: Plan, known: list[Cell], free: list[Opening]
) -> tuple[list[Cell], list[str]]:
    """Guess a start and a goal. Return ([start, goal], the name of the reason for each guess).

    Unused gaps in the outer wall (`free`) are taken if there are just as many as are needed.
    Otherwise the first and last open cells are. `known` holds any start or goal that is already
    chosen. The caller ignores the guess for that one.
    """
    if len(free) == (1 if known else 2):
        return [min(free[0]), max(free[-1])], ["opening"] * 2
    wall = bytes([BLOCKED])
    first, last = (
        len(plan.open_sides) - len(plan.open_sides.lstrip(wall)),
        len(plan.open_sides.rstrip(wall)) - 1,
    )
    if last < 0:
        raise fault("all wall")
    choices = [(first, "first cell"), (last, "last cell")]
    choices = [choice for choice in choices if choice[0] not in known] or choices
    return [choices[0][0], choices[-1][0]], [choices[0][1], choices[-1][1]]
