"""Finders of personal data: text in, the exact words out."""
