"""The window. Only this package imports Qt, and this file does not, so that a missing Qt can be explained."""
