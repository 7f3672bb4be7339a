"""From the pixels of a picture to a plan."""
