"""The tree of rubrics, and the card of one rubric."""
