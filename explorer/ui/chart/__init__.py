"""The chart of the open document."""
