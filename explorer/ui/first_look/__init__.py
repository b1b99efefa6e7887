"""A first look at an unknown folder."""
