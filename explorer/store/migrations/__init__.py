"""The tables of a collection. `MIGRATIONS[n]` takes a file from format n to n + 1; released ones never change."""

from explorer.store.migrations import first, second

MIGRATIONS = [first.apply, second.apply]
