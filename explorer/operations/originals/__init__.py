"""The user's own files: finding, opening and unpacking them, and writing new ones."""
