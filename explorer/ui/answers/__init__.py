"""Answers in the window: showing, checking and correcting them, and comparing wordings."""
