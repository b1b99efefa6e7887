"""One column's values for all documents, as arrays: sorting or filtering 100,000 of them is then arithmetic."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property

import numpy as np

from explorer.arrays import Bools, Ints
from explorer.operations.table.column import Column, plain


class Values:
    """A document's code is the place of its value among the distinct ones, which are in the column's order."""

    def __init__(self, column: Column, by_document: Mapping[int, str], size: int) -> None:
        self._column = column
        self.distinct = ["", *sorted(dict.fromkeys(filter(None, by_document.values())), key=column.order)]
        places = {value: place for place, value in enumerate(self.distinct)}
        keys = np.fromiter(by_document, np.int64, len(by_document))
        codes = np.fromiter(map(places.__getitem__, by_document.values()), np.int64, len(keys))
        self.codes = np.zeros(size, np.int64)  # by document id
        self.codes[keys[keys < size]] = codes[keys < size]

    def of(self, document: int) -> str:
        return self.distinct[self.codes[document]] if document < len(self.codes) else ""

    @cached_property
    def _facets(self) -> tuple[dict[str, int], Ints, Ints]:
        """Each facet's number, and the pairs of a value's code and one of its facets."""
        numbers, codes, facets = {"": 0}, [0], [0]
        for code, value in enumerate(self.distinct[1:], 1):
            for facet in dict.fromkeys(self._column.facets(value)):
                codes.append(code)
                facets.append(numbers.setdefault(facet, len(numbers)))
        return numbers, np.array(codes), np.array(facets)

    @cached_property
    def _plain(self) -> list[str]:
        return [plain(self._column.shown(value)) for value in self.distinct]

    def with_facet(self, wanted: Collection[str]) -> Bools:
        if set(wanted) <= {""}:
            return (self.codes == 0) & bool(wanted)  # type: ignore[no-any-return]
        numbers, codes, facets = self._facets
        passing = np.zeros(len(self.distinct), bool)
        passing[codes[np.isin(facets, [numbers[facet] for facet in wanted if facet in numbers])]] = True
        return passing[self.codes]

    def containing(self, text: str) -> Bools:
        wanted = plain(text)
        return np.array([wanted in value for value in self._plain])[self.codes]

    def between(self, since: str, until: str) -> Bools:
        """Of dates as in ISO 8601, where a year or a month stands for all its days; or as the column says."""
        if within := self._column.within:
            return np.array([bool(value) and within(value, since, until) for value in self.distinct])[self.codes]
        passing = [
            value[:1].isdigit() and value >= since[: len(value)] and value[: len(until)] <= until
            for value in self.distinct
        ]
        return np.array(passing)[self.codes]

    def counts(self, among: Bools) -> tuple[list[str], Ints]:
        """The facets, the empty one first, and how many of these documents have each."""
        numbers, codes, facets = self._facets
        by_value = np.bincount(self.codes[among], minlength=len(self.distinct))
        return list(numbers), np.bincount(facets, by_value[codes]).astype(np.int64)

    def in_order(self, documents: Ints, descending: bool) -> Ints:
        """Empty values come last either way, and equal ones stay in the order given."""
        codes = self.codes[documents]
        is_void = self._column.is_void or (lambda _: False)
        void = np.array([True, *map(is_void, self.distinct[1:])])
        ranks = np.where(void[codes], len(self.distinct), -codes if descending else codes)
        return documents[np.argsort(ranks, kind="stable")]
