"""simplemma's dictionaries as sorted lines, kept in the user's folder.

Unpacking the dictionaries takes seconds and hundreds of megabytes, and a search wants a few of their words. Sorted
lines are searched as they lie.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from io import BytesIO
from uuid import uuid4

from explorer.errors import InputError
from explorer.packing import compress, decompress
from explorer.places import home

FORMAT = 1  # in the files' names, with simplemma's version
STRIDE = 4096  # bytes between the lines whose keys are held apart, to say where to look
_BETWEEN_LISTS = b"\0"


class SortedLines:
    """Each line is a key, a tab and a value. A line break stands before the first and after the last."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._starts = [data.rfind(b"\n", 0, place + 1) for place in range(0, len(data) - 1, STRIDE)]
        self._keys = [data[start : data.find(b"\t", start) + 1] for start in self._starts]

    @staticmethod
    def pack(pairs: Iterable[tuple[str, str]]) -> bytes:
        packed = BytesIO()  # joining would take 80 bytes more for each of a million lines
        packed.writelines(sorted(f"\n{key}\t{value}".encode() for key, value in pairs))
        packed.write(b"\n")
        return packed.getvalue()

    def get(self, key: str) -> str:
        """Empty if it has no such key."""
        wanted = f"\n{key}\t".encode("utf-8", "replace")
        after = bisect_left(self._keys, wanted)
        first = self._starts[after - 1] if after else 0
        stop = self._starts[after] + len(wanted) if after < len(self._starts) else len(self._data)
        if (place := self._data.find(wanted, first, stop)) < 0:
            return ""
        return self._data[place + len(wanted) : self._data.index(b"\n", place + 1)].decode()


@dataclass(frozen=True)
class WordLists:
    lemmas: SortedLines  # by form
    irregular: SortedLines  # by lemma, the forms that do not begin as it does, with tabs between them


@cache
def word_lists(language: str) -> WordLists:
    return WordLists(*map(SortedLines, _stored(language).split(_BETWEEN_LISTS)))


def _stored(language: str) -> bytes:
    name = f"{language}-{version('simplemma')}-{FORMAT}.zst"
    with suppress(OSError, InputError):  # not there yet, or damaged
        return decompress((home("dictionaries") / name).read_bytes())
    data = _from_simplemma(language)
    with suppress(OSError):  # a folder that cannot be written to only costs time
        (unfinished := home("dictionaries") / uuid4().hex).write_bytes(compress(data))
        unfinished.replace(unfinished.with_name(name))
    return data


def _from_simplemma(language: str) -> bytes:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    irregular = defaultdict(list)

    def entries() -> Iterator[tuple[str, str]]:
        for form, lemma in DefaultDictionaryFactory(cache_max_size=0).get_dictionary(language).items():
            if not form.startswith(lemma[:-3]) or not form.startswith(lemma[:3]):  # not its regular beginning
                irregular[lemma.lower()].append(form.lower())
            yield form, lemma

    lemmas = SortedLines.pack(entries())
    return _BETWEEN_LISTS.join([lemmas, SortedLines.pack((key, "\t".join(forms)) for key, forms in irregular.items())])
