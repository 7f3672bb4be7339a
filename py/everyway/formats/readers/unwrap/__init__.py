"""The first stage: from text as it arrives to plain lines, without what wraps the maze."""
