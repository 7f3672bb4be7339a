"""The Print view: worksheets, their answer key, and exports."""
