"""The dialogs behind the bar above the board. Each is made once, and has a `show` method."""
