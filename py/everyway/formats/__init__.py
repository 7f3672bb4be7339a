"""Mazes as text: links, writers and readers. Nothing is imported here, so that play starts soon."""
