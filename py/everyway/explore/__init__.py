"""What Explore and Watch show, as plain state."""
