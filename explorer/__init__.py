"""Rubric Explorer: find, correct and export passages in large document collections."""
