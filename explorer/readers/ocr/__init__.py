"""Recognising the text of scanned pages."""
