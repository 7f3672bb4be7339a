"""The dialogs of the header and its menu. Each is made once, and has a `show` method."""
