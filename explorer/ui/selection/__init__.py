"""Narrowing the documents, and showing how they are narrowed."""
