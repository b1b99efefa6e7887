"""The collection file: its schema and all SQL."""
