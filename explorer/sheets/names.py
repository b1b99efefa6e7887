"""Which document, and which rubric, a cell means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from explorer.rubric_paths import name_key, split_path

Path = tuple[str, ...]
EXTENSION = re.compile(r"\.(?=\d?[a-z])[a-z\d]{2,5}$", re.IGNORECASE)
# Undoes what autocorrection does to a typed name, and takes Windows' separator for ours.
_PLAIN = str.maketrans("‘’“”–—\\", "''\"\"--/")


class DocumentNames:
    """A cell may hold the end of an id (`acme.pdf`), or end with a whole id (`C:\\Work\\Contracts\\acme.pdf`).

    Folders that disagree never match: `2020/report.pdf` is not `2019/report.pdf`.
    """

    def __init__(self, documents: Sequence[str]) -> None:
        self._ids = set(documents)
        self._whole: dict[str, list[str]] = defaultdict(list)
        self._endings: dict[str, list[str]] = defaultdict(list)
        self._bare_whole: dict[str, list[str]] = defaultdict(list)
        self._bare_endings: dict[str, list[str]] = defaultdict(list)
        for document in documents:
            key = _file_key(document)
            for spelling, whole, endings in (
                (key, self._whole, self._endings),
                (EXTENSION.sub("", key), self._bare_whole, self._bare_endings),
            ):
                whole[spelling].append(document)
                for ending in _endings(spelling):
                    endings[ending].append(document)

    def match(self, cell: str) -> Sequence[str]:
        if cell in self._ids:
            return [cell]
        if not (key := _file_key(cell)):
            return []
        for whole, endings in ((self._whole, self._endings), (self._bare_whole, self._bare_endings)):
            if found := whole.get(key) or endings.get(key):
                return found
            if "/" in key and (found := next(filter(None, map(whole.get, _endings(key))), None)):
                return found
        return []


def _file_key(text: str) -> str:
    key = name_key(unquote(text) if text.startswith("file:") else text).translate(_PLAIN).strip('"')
    return "/".join(part for part in key.split("/") if part not in ("", ".")) if "/" in key else key


def _endings(key: str) -> Iterable[str]:
    """Longest first."""
    start = 0
    yield key
    while start := key.find("/", start) + 1:
        yield key[start:]


class RubricNames:
    """Gives one spelling to each rubric: the collection's, or else the first one met."""

    def __init__(self, known: Iterable[Path] = ()) -> None:
        self._spellings: dict[Path, Path] = {}
        self._known: dict[Path, Path] = {}
        self._endings: dict[Path, set[Path]] = defaultdict(set)
        for given in known:
            for depth in range(1, len(given) + 1):
                path = given[:depth]
                key = tuple(map(name_key, path))
                self._known[key] = self._spellings[key] = path
                for start in range(1, depth):
                    self._endings[key[start:]].add(path)

    def known(self, text: str) -> list[Path]:
        """The collection's rubrics that this may mean. A slash may be part of a name, typed without its escape."""
        keys = (tuple(map(name_key, split_path(text))), (name_key(text),))
        whole = [self._known[key] for key in keys if key in self._known]
        return whole[:1] or sorted({path for key in keys for path in self._endings.get(key, ())})

    def spell(self, names: Path) -> Path:
        path: Path = ()
        for name in names:
            path = self._spellings.setdefault(tuple(map(name_key, (*path, name))), (*path, name))
        return path
