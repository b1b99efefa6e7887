"""The list of passages, and the search that can fill it."""
