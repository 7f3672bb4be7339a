"""The Explore view: every route as a number, a picture and a list."""
