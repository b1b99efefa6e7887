"""Dates, periods, amounts, places, names and identifiers: text in, typed spans out."""
