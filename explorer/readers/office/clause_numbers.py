"""Counts numbered paragraphs as Word does, in its old format and its new one."""

import re
from dataclasses import dataclass

from explorer.readers.office.numerals import numeral

_PLACEHOLDER = re.compile(r"%([1-9])")


@dataclass(frozen=True)
class Level:
    start: int = 1
    format: str = "decimal"
    template: str = ""
    style: str = ""
    legal: bool = False  # shows the levels above it in digits: Article IV, Section 4.1
    restart: int = 9  # only levels before this one start it again


@dataclass(frozen=True)
class Definition:
    abstract: str  # lists that share it share their counters
    levels: dict[int, Level]
    restarts: dict[int, int]  # the numbers at which it starts levels afresh; each is used up by its first paragraph


class Counters:
    def __init__(self) -> None:
        self._counters: dict[str, dict[int, int]] = {}

    def count(self, definition: Definition, depth: int) -> str:
        """The label of the list's next paragraph at this depth, from 0."""
        levels = definition.levels
        if depth not in levels:
            return ""
        level, counters = levels[depth], self._counters.setdefault(definition.abstract, {})
        for above in range(depth):
            counters.setdefault(above, levels.get(above, Level()).start)
        counters[depth] = definition.restarts.pop(depth, counters.get(depth, level.start - 1) + 1)
        for below in [n for n in counters if n > depth and depth < levels.get(n, Level()).restart]:
            del counters[below]

        def number(match: re.Match[str]) -> str:
            shown = levels.get(place := int(match[1]) - 1, Level())
            digits = level.legal and shown.format != "decimalZero"
            return numeral(counters.get(place, shown.start), "decimal" if digits else shown.format)

        return "•" if level.format == "bullet" else _PLACEHOLDER.sub(number, level.template)
