"""The meaning model at work in a collection: its stored vectors, and questions in plain language."""
