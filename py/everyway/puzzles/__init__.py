"""Puzzles: mazes whose rules leave one route, which a person can reach by reasoning."""
