"""The Edit view. What the tools do is in editing; here they meet the page."""
