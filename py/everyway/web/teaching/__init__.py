"""The dialogs for making a pack, handing in, and marking."""
