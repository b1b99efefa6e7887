"""Answers: reading them from passages, showing them as they stand, and deciding them."""
