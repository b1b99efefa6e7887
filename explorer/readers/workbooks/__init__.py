"""Workbooks. calamine gives the values of their cells; the modules here add how each cell looks."""
