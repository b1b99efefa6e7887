"""Choosing a short typed answer from a rubric's passages. Text in, ranked candidates out."""
