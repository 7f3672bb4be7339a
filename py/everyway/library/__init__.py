"""The public functions that draw on several packages. The page has no use for them."""
