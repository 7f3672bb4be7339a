"""The Edit view. What the tools do is in play/editing; here they meet the page."""
