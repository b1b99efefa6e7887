"""Presentations: each slide is a page, with its notes after it."""
