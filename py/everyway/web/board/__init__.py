"""The canvas: what is drawn on it, how that is cached, and what pointers do to it."""
