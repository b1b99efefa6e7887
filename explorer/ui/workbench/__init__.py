"""The screen of an open collection: it assembles the panels, and holds the commands that act on them."""
