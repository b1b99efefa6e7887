"""The open document: its text, its pages and its chart."""
