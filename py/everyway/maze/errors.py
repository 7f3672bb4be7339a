"""The one exception that bad input raises."""


class MazeError(ValueError):
    """Bad input. The message is a sentence for the user that names the cause and the place."""
