"""The game without a screen: moves, history, hints, levels and saved progress."""
