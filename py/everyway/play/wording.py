"""What the game says: where the player stands, what a finish or a hint means, and the result."""

from everyway.play.game import Game
from everyway.play.hints import BackUp, Fork
from everyway.play.hunt import Hunt, Result
from everyway.play.session import Session
from everyway.play.steering import bearing, compass_name


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def whereabouts(game: Game) -> str:
    """For a player who cannot see the board."""
    maze, cell = game.maze, game.cell
    column, row = maze.position(cell)
    place = (
        f"Ring {row}, place {column}" if maze.shape == "circle" else f"Column {column}, row {row}"
    )
    role = ", the goal" if game.at_goal else ", the start" if cell == maze.start else ""
    ways = [
        compass_name(bearing(maze, cell, way)) + (" (your trail)" if game.on_trail(way) else "")
        for way in maze.exits(cell)
    ]
    return f"{place}{role}. Open: {', '.join(ways) or 'nothing'}."


def arrival(game: Game, hunt: Hunt | None, is_new: bool) -> str:
    """What to say when the trail has reached a goal."""
    steps = len(game.trail) - 1
    number = hunt.number(tuple(game.trail)) if hunt else None
    if not is_new:
        return f"{f'Route {number}' if number else 'This route'} is one you already have."
    found = f"{f'Route {number}' if number else 'A route'} found: {plural(steps, 'step')}"
    if hunt is None or hunt.shortest is None:
        return f"{found}."
    if steps == hunt.shortest:
        return f"{found}, the shortest there is."
    return f"{found}; the shortest is {hunt.shortest:,}."


def advice(game: Game, hint: Fork | BackUp) -> str:
    if isinstance(hint, BackUp):
        back = len(game.trail) - 1 - game.trail.index(hint.cell)
        return f"No new route goes on from here. Back up {plural(back, 'step')}, to the mark."
    counts = (
        f"{count or 'none'} {compass_name(bearing(game.maze, hint.cell, way))}"
        for way, count in hint.unfound.items()
    )
    where = "from here" if hint.cell == game.cell else "at the mark"
    return f"Routes still to find {where}: {', '.join(counts)}."


def stars(result: Result) -> str:
    return "★" * result.stars + "☆" * (3 - result.stars)


def help_taken(result: Result) -> str:
    hints = plural(result.hints, "hint") if result.hints else "no hints"
    return f"{hints}, after a reveal" if result.revealed else hints


def boast(session: Session, result: Result, streak: int, address: str) -> str:
    """The result as a message to a friend. It gives away nothing about the routes but how many."""
    routes = session.hunt.routes if session.hunt else None
    feat = f"All {plural(len(routes), 'route')}" if routes else "A shortest route"
    lines = [f"Everyway · {session.title}", f"{stars(result)} {feat}, {help_taken(result)}"]
    if session.day and streak > 1:
        lines.append(f"{streak} days in a row")
    return "\n".join([*lines, address]).strip()
